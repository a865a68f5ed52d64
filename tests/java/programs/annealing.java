import java.util.Random;

public class Annealing {
    static int cost(int[] q) {
        int h = 0;
        for (int i = 0; i < q.length; i++)
            for (int j = i + 1; j < q.length; j++)
                if (q[i] == q[j] || Math.abs(q[i] - q[j]) == j - i) h += 1;
        return h;
    }

    public static void main(String[] args) {
        int n = 8;
        Random rand = new Random(2024L);
        int[] state = new int[n];
        double temperature = 5;
        while (cost(state) > 0) {
            int[] next = new int[n];
            System.arraycopy(state, 0, next, 0, n);
            next[(int) (rand.nextDouble() * n)] = rand.nextInt(n);
            int gain = cost(state) - cost(next);
            if (gain > 0 || Math.exp(gain / temperature) > rand.nextFloat()) state = next;
            temperature = Math.max(temperature * 0.99, 0.3);
        }
        for (int row : state) {
            for (int col = 0; col < n; col++) System.out.printf("%2c", col == row ? 'Q' : '.');
            System.out.println();
        }
    }
}
