import java.util.*;

public class Builders {
    static void solve(int n, int row, StringBuilder[] rows, String taken) {
        if (row == n) {
            for (StringBuilder line : rows) System.out.println(line);
            System.out.println();
            return;
        }
        for (int col = 0; col < n; col++) {
            boolean free = taken.indexOf((char) ('0' + col)) < 0;
            for (int i = 0; i < taken.length(); i++) {
                if (Math.abs(taken.charAt(i) - '0' - col) == row - i) free = false;
            }
            if (free) {
                rows[row].setCharAt(col, 'Q');
                solve(n, row + 1, rows, taken + col);
                rows[row].setCharAt(col, '.');
            }
        }
    }

    public static void main(String[] args) {
        int n = 4;
        StringBuilder[] rows = new StringBuilder[n];
        for (int i = 0; i < n; i++) {
            rows[i] = new StringBuilder();
            while (rows[i].length() < n) rows[i].append('.');
        }
        solve(n, 0, rows, "");
    }
}
