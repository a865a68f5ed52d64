public class Chain {
    private final int n;
    private int found;

    private class Link {
        final int col;
        final Link next;

        Link(int col, Link next) {
            this.col = col;
            this.next = next;
        }

        boolean allows(int c, int distance) {
            return c != col && Math.abs(c - col) != distance && (next == null || next.allows(c, distance + 1));
        }

        public String toString() {
            return (next == null ? "Solution " + ++found + ":" : next.toString()) + " " + (col + 1);
        }
    }

    Chain(int n) {
        this.n = n;
    }

    void grow(Link last, int length) {
        if (length == n) System.out.println(last);
        else for (int c = 0; c < n; c++) if (last == null || last.allows(c, 1)) grow(new Link(c, last), length + 1);
    }

    public static void main(String[] args) {
        new Chain(6).grow(null, 0);
    }
}
