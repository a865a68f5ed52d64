public class Loop {
    public static void main(String[] args) {
        int n = 6;
        int[] col = new int[n];
        int row = 0, count = 0;
        col[0] = -1;
        while (row >= 0) {
            boolean clash;
            do {
                col[row]++;
                clash = false;
                for (int i = 0; i < row && !clash; i++) {
                    clash = col[i] == col[row] || Math.abs(col[i] - col[row]) == row - i;
                }
            } while (col[row] < n && clash);
            if (col[row] >= n) {
                row--;
            } else if (row < n - 1) {
                col[++row] = -1;
            } else {
                count += 1;
            }
        }
        System.out.println("Number of solutions = " + count);
    }
}
