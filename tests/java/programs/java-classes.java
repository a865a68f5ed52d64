import java.util.*;

public class Zoo {
    static String log = "";

    static int note(String text) {
        log += text + " ";
        return log.length();
    }

    interface Named {
        String PREFIX = "the ";

        String name();

        default String title() {
            return PREFIX + name();
        }
    }

    abstract static class Piece implements Named, Cloneable {
        static int made = note("Piece");
        protected int value = 1;

        Piece() {
            note("sees " + worth());
            made++;
        }

        int worth() {
            return value;
        }

        String meet(Piece other) {
            return "piece";
        }

        public Piece clone() {
            try {
                return (Piece) super.clone();
            } catch (CloneNotSupportedException e) {
                return null;
            }
        }
    }

    static class Queen extends Piece {
        static {
            note("Queen");
        }

        int value = 9;

        Queen() {
            this(0);
            note("plain");
        }

        Queen(int bonus) {
            value += bonus;
        }

        int worth() {
            return super.worth() + value;
        }

        String meet(Queen other) {
            return "queen";
        }

        public String name() {
            return "queen";
        }

        @Override
        public boolean equals(Object o) {
            return o != null && getClass() == o.getClass() && o instanceof Queen q && q.value == value;
        }

        @Override
        public int hashCode() {
            return Objects.hash(value, "q");
        }
    }

    static String kind(long x) { return "long"; }
    static String kind(Integer x) { return "Integer"; }
    static String kind(double x) { return "double"; }
    static String kind(Object x) { return "Object"; }
    static String kind(int... x) { return "ints" + x.length; }

    public static void main(String[] args) {
        note("main");
        Queen queen = new Queen();
        Piece piece = queen;
        System.out.println(log + Piece.made);
        System.out.println(piece.value + " " + queen.value + " " + piece.worth() + piece.title() + queen.meet(piece) + queen.meet(queen) + piece.meet(queen));
        System.out.println(piece.clone().equals(queen) + " " + (piece.clone() == queen) + queen + new HashSet<>(List.of(queen, new Queen(), new Queen(1))).size());
        System.out.println(kind(1) + kind('c') + kind(1f) + kind("s") + kind(Integer.valueOf(1)) + kind() + kind(1, 2));
        Named lambda = () -> "lambda";
        System.out.println(lambda.title() + (lambda instanceof Piece));
    }
}
