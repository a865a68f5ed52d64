import java.util.*;

public class Sets {
    private final Set<Integer> columns = new HashSet<>();
    private final Set<Integer> rising = new HashSet<>();
    private final Set<Integer> falling = new HashSet<>();
    private final List<Integer> queens = new ArrayList<>();

    int count(int row, int n) {
        if (row == n) {
            System.out.println(queens);
            return 1;
        }
        int total = 0;
        for (int col = 0; col < n; col++) {
            if (columns.contains(col) || rising.contains(row + col) || falling.contains(row - col)) {
                continue;
            }
            columns.add(col);
            rising.add(row + col);
            falling.add(row - col);
            queens.add(col);
            total += count(row + 1, n);
            queens.remove(queens.size() - 1);
            columns.remove(col);
            rising.remove(row + col);
            falling.remove(row - col);
        }
        return total;
    }

    public static void main(String[] args) {
        int n = 6;
        System.out.printf("%d solutions%n", new Sets().count(0, n));
    }
}
