public class Masks {
    static final int SIZE = 7;
    static long found = 0L;

    static void place(int row, long cols, long sums, long gaps) {
        if (row == SIZE) {
            found += 1;
            return;
        }
        for (int col = 0; col < SIZE; col++) {
            long c = 1L << col, s = 1L << (row + col + 30), g = 1L << (row - col + 50);
            if ((cols & c) == 0 && (sums & s) == 0 && (gaps & g) == 0) {
                place(row + 1, cols | c, sums | s, gaps | g);
            }
        }
    }

    public static void main(String[] args) {
        place(0, 0, 0, 0);
        System.out.println(String.format("Solutions: %,d", found));
    }
}
