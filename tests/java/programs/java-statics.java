class Board {
    static int[][] cells = new int[Game.size][Game.size];
    static final String NAME = "board";

    static {
        System.out.println("Board is set up");
    }
}

public class Game {
    static int size = twice();
    static int base = 2;

    static int twice() {
        return 2 * base;
    }

    class Piece {
        int row = rows++;

        class Mark {
            public String toString() {
                return Piece.this.row + " of " + rows;
            }
        }
    }

    int rows;

    public static void main(String[] args) {
        System.out.println(size + Board.NAME);
        size = twice();
        System.out.println(Board.cells.length);
        Game game = new Game();
        game.new Piece();
        System.out.println(game.new Piece().new Mark());
    }
}
