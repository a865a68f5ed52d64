public class Cells {
    enum Cell {
        EMPTY('.'), QUEEN('Q');

        final char symbol;

        Cell(char symbol) {
            this.symbol = symbol;
        }
    }

    private final Cell[][] cells;

    Cells(int size) {
        cells = new Cell[size][size];
        for (int i = 0; i < size * size; i++) cells[i / size][i % size] = Cell.EMPTY;
    }

    boolean sees(int row, int col, int step) {
        if (row < 0 || col < 0 || col >= cells.length) return false;
        switch (cells[row][col]) {
            case QUEEN:
                return true;
            default:
                return sees(row - 1, col + step, step);
        }
    }

    boolean solve(int row) {
        if (row == cells.length) return true;
        for (int col = 0; col < cells.length; ++col) {
            if (sees(row, col, -1) || sees(row, col, 0) || sees(row, col, 1)) continue;
            cells[row][col] = Cell.QUEEN;
            if (solve(row + 1)) return true;
            cells[row][col] = Cell.EMPTY;
        }
        return false;
    }

    public static void main(String[] args) {
        Cells game = new Cells(8);
        game.solve(0);
        for (Cell[] row : game.cells) {
            for (Cell cell : row) System.out.print(cell.symbol);
            System.out.println();
        }
    }
}
