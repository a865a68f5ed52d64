public class Threats {
    static int n = 6, total = 0;
    static byte[][] threats = new byte[n][n];

    static void mark(int row, int col, int change) {
        for (int d = 1; row + d < n; d++) {
            threats[row + d][col] += change;
            if (col - d >= 0) threats[row + d][col - d] += change;
            if (col + d < n) threats[row + d][col + d] += change;
        }
    }

    static void place(int row, String path) {
        if (row == n) {
            System.out.println(++total + ". " + path.trim());
            return;
        }
        for (int col = 0; col < n; col++) {
            if (threats[row][col] > 0) continue;
            mark(row, col, 1);
            place(row + 1, path + " " + (char) ('a' + col) + (row + 1));
            mark(row, col, -1);
        }
    }

    public static void main(String[] args) {
        place(0, "");
    }
}
