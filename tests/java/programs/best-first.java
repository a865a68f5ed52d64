import java.util.*;

public class BestFirst {
    record Node(List<Integer> queens, int left) {}

    public static void main(String[] args) {
        int n = 6;
        PriorityQueue<Node> open = new PriorityQueue<>(Comparator.comparingInt(Node::left));
        open.add(new Node(List.of(), n));
        while (!open.isEmpty()) {
            var node = open.poll();
            if (node.left() == 0) {
                System.out.println(node.queens());
                return;
            }
            for (int c = 0; c < n; c++) {
                int row = node.queens().size(), r = 0;
                while (r < row && node.queens().get(r) != c && Math.abs(node.queens().get(r) - c) != row - r) r++;
                if (r == row) {
                    var more = new ArrayList<>(node.queens());
                    more.add(c);
                    open.add(new Node(more, node.left() - 1));
                }
            }
        }
    }
}
