import java.util.*;

public class Early {
    static class Found extends Exception {
        final int[] board;

        Found(int[] board) {
            super("found");
            this.board = board;
        }
    }

    static void search(int[] board, int row) throws Found {
        if (row == board.length) throw new Found(board);
        for (board[row] = 0; board[row] < board.length; board[row]++) {
            int r = 0;
            while (r < row && board[r] != board[row] && Math.abs(board[r] - board[row]) != row - r) r++;
            if (r == row) search(board, row + 1);
        }
    }

    public static void main(String[] args) {
        try (Scanner in = new Scanner(System.in)) {
            search(new int[Integer.parseInt(in.nextLine().trim())], 0);
            System.out.println("There is no solution.");
        } catch (Found e) {
            System.out.println(Arrays.toString(e.board));
        } catch (NumberFormatException | NegativeArraySizeException e) {
            System.out.println("Bad size: " + e.getMessage());
        }
    }
}
