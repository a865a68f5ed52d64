import java.util.ArrayList;

class Queen {
    private int row;
    private int column;

    public Queen(int row, int column) {
        this.row = row;
        this.column = column;
    }

    public boolean attacks(Queen other) {
        return column == other.column || Math.abs(row - other.row) == Math.abs(column - other.column);
    }

    @Override
    public String toString() {
        return "(" + row + ", " + column + ")";
    }
}

public class Puzzle {
    public static void main(String[] args) {
        extend(new ArrayList<Queen>(), 5);
    }

    static void extend(ArrayList<Queen> placed, int n) {
        if (placed.size() == n) {
            System.out.println(placed);
            return;
        }
        next:
        for (int c = 0; c < n; c++) {
            Queen q = new Queen(placed.size(), c);
            for (Queen p : placed) {
                if (p.attacks(q)) continue next;
            }
            placed.add(q);
            extend(placed, n);
            placed.remove(q);
        }
    }
}
