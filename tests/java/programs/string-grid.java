public class Strings {
    static int N = 5;
    static String[][] board = new String[N][N];

    static {
        for (String[] row : board) java.util.Arrays.fill(row, "-");
    }

    static boolean safe(int r, int c) {
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                if (board[i][j] == "Q" && (j == c || i + j == r + c || i - j == r - c)) return false;
            }
        }
        return true;
    }

    static void go(int r) {
        if (r == N) {
            for (String[] row : board) System.out.println(String.join(" ", row));
            System.out.println("=".repeat(2 * N));
            return;
        }
        for (int c = 0; c < N; c++) {
            if (safe(r, c)) {
                board[r][c] = "Q";
                go(r + 1);
                board[r][c] = "-";
            }
        }
    }

    public static void main(String... args) {
        go(0);
    }
}
