public class Written {
    static boolean place(boolean[][] board, int row) {
        if (row == board.length) return true;
        for (int col = 0; col < board.length; col++) {
            boolean safe = true;
            for (int r = 0; r < row; r++) {
                for (int c = 0; c < board.length; c++) {
                    if (board[r][c] && (c == col || Math.abs(c - col) == row - r)) safe = false;
                }
            }
            board[row][col] = safe;
            if (safe && place(board, row + 1)) return true;
            board[row][col] = false;
        }
        return false;
    }

    public static void main(String[] args) {
        boolean[][] board = {
            {false, false, false, false},
            {false, false, false, false},
            {false, false, false, false},
            {false, false, false, false},
        };
        place(board, 0);
        for (boolean[] row : board) {
            for (boolean cell : row) System.out.print(cell ? "\u265b " : "· ");
            System.out.print('\n');
        }
    }
}
