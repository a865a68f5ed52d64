import java.util.HashMap;
import java.util.Map;

public class MapBoard {
    static Map<Integer, Integer> queens = new HashMap<>();

    static boolean attacked(int row, int col) {
        for (Map.Entry<Integer, Integer> e : queens.entrySet()) {
            if (e.getValue() == col || Math.abs(e.getKey() - row) == Math.abs(e.getValue() - col)) return true;
        }
        return false;
    }

    static void solve(int row, int n) {
        if (row == n) System.out.println(queens.values());
        for (int col = 0; col < n && row < n; col++) {
            if (!attacked(row, col)) {
                queens.put(row, col);
                solve(row + 1, n);
                queens.remove(row);
            }
        }
    }

    public static void main(String[] args) {
        solve(0, 6);
    }
}
