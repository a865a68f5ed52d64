import java.util.*;

public class Levels {
    public static void main(String[] args) {
        final int n = 5;
        Queue<int[]> waiting = new LinkedList<>();
        waiting.offer(new int[0]);
        while (!waiting.isEmpty()) {
            int[] board = waiting.poll();
            if (board.length == n) {
                System.out.println(Arrays.toString(board));
                continue;
            }
            for (int col = 0; col < n; col++) {
                boolean ok = true;
                for (int r = 0; r < board.length; r++) {
                    ok &= board[r] != col && Math.abs(board[r] - col) != board.length - r;
                }
                if (ok) {
                    int[] longer = Arrays.copyOf(board, board.length + 1);
                    longer[board.length] = col;
                    waiting.add(longer);
                }
            }
        }
    }
}
