import static java.lang.Math.abs;
import static java.lang.System.out;

import java.awt.Point;
import java.util.*;

public class Menu {
    private static LinkedList<Point> queens = new LinkedList<Point>();

    private static boolean solve(int n) throws InterruptedException {
        if (queens.size() == n) return true;
        for (int y = 0; y < n; y++) {
            Point p = new Point(queens.size(), y);
            if (queens.stream().anyMatch(q -> q.y == p.y || abs(q.x - p.x) == abs(q.y - p.y))) continue;
            queens.addLast(p);
            Thread.sleep(0);
            if (solve(n)) return true;
            queens.removeLast();
        }
        return false;
    }

    public static void main(String[] args) throws Exception {
        Scanner keyboard = new Scanner(System.in);
        int n;
        do {
            out.println("How large is the board?");
            while (!keyboard.hasNextInt()) keyboard.next();
            n = keyboard.nextInt();
        } while (n < 1);
        if (!solve(n)) System.exit(1);
        for (Point p : queens) out.format("(%d, %d) ", p.x, p.y);
        out.println();
    }
}
