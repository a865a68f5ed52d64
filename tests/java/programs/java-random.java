import java.util.*;

public class Dice {
    public static void main(String[] args) {
        for (long seed : new long[] {0, 42, -7, Long.MAX_VALUE}) {
            Random r = new Random(seed);
            System.out.println(r.nextInt() + " " + r.nextInt(8) + " " + r.nextInt(1000) + " " + r.nextInt(2000000000) + " " + r.nextInt(-4, 4) + " " + r.nextInt(5, 12));
            System.out.println(r.nextLong() + " " + r.nextDouble() + " " + r.nextFloat() + " " + r.nextBoolean());
            List<Integer> all = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8));
            Collections.shuffle(all, r);
            System.out.println(all);
        }
    }
}
