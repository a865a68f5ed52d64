public class Control {
    enum Way { UP, DOWN, ACROSS }

    static int in = 1, function = 2;

    static String describe(Way way) {
        return switch (way) {
            case UP, DOWN -> "file";
            case ACROSS -> {
                String let = way.name().toLowerCase();
                yield let + way.ordinal();
            }
        };
    }

    static int first(int[][] grid) {
        for (;;) {
            for (int[] row : grid) for (int cell : row) if (cell > 0) return cell;
            grid[1][0]++;
        }
    }

    public static void main(String[] args) {
        for (Way way : Way.values()) System.out.println(way + " " + describe(way) + way.compareTo(Way.valueOf("DOWN")));
        outer:
        for (int i = 0; i < 4; i++) {
            for (int j = 0; ; j++) {
                if (j > i) continue outer;
                if (i * j == 6) break outer;
                switch ((char) ('a' + j)) {
                    case 'a' -> System.out.print(in);
                    case 'b' -> { if (i == 2) break; System.out.print(function); }
                    default -> System.out.print('.');
                }
            }
        }
        int arguments, typeof = 3;
        if (typeof > 2) arguments = 1; else arguments = 2;
        class Counter {
            int count = typeof;

            int next() {
                return count++;
            }
        }
        Counter counter = new Counter();
        counter.next();
        new Counter[] {counter}[0].count *= 2;
        System.out.println(" " + arguments + counter.next() + first(new int[2][2]));
    }
}
