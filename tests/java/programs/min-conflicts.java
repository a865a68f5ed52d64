import java.util.*;

public class Repair {
    static Random random = new Random(7);

    static int conflicts(int[] rows, int col, int row) {
        int count = 0;
        for (int c = 0; c < rows.length; c++) {
            if (c != col && (rows[c] == row || Math.abs(rows[c] - row) == Math.abs(c - col))) count++;
        }
        return count;
    }

    public static void main(String[] args) {
        int n = 8;
        int[] rows = new int[n];
        for (int step = 0; step < 100000; step++) {
            if (step % 50 == 0) Arrays.setAll(rows, i -> random.nextInt(rows.length));
            List<Integer> attacked = new ArrayList<>();
            for (int c = 0; c < n; c++) {
                if (conflicts(rows, c, rows[c]) > 0) attacked.add(c);
            }
            if (attacked.isEmpty()) break;
            Collections.shuffle(attacked, random);
            int col = attacked.get(0);
            int least = Integer.MAX_VALUE;
            for (int r = 0; r < n; r++) {
                int here = conflicts(rows, col, r);
                if (here < least || (here == least && random.nextBoolean())) {
                    least = here;
                    rows[col] = r;
                }
            }
        }
        System.out.println(Arrays.toString(rows));
    }
}
