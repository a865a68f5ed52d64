import java.util.*;

class Solution {
    public List<List<String>> solveNQueens(int n) {
        char[][] board = new char[n][n];
        for (char[] row : board) Arrays.fill(row, '.');
        List<List<String>> result = new ArrayList<>();
        search(0, board, result);
        return result;
    }

    private void search(int row, char[][] board, List<List<String>> result) {
        if (row == board.length) {
            List<String> lines = new LinkedList<String>();
            for (int i = 0; i < board.length; i++) {
                lines.add(new String(board[i]));
            }
            result.add(lines);
            return;
        }
        for (int col = 0; col < board.length; col++) {
            if (!isFree(board, row, col)) continue;
            board[row][col] = 'Q';
            search(row + 1, board, result);
            board[row][col] = '.';
        }
    }

    private boolean isFree(char[][] board, int row, int col) {
        for (int up = 1; up <= row; up++) {
            char[] line = board[row - up];
            if (line[col] == 'Q') return false;
            if (col - up >= 0 && line[col - up] == 'Q') return false;
            if (col + up < line.length && line[col + up] == 'Q') return false;
        }
        return true;
    }

    public static void main(String[] args) {
        System.out.println(new Solution().solveNQueens(5));
    }
}
