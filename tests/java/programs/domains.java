import java.util.*;

public class Domains {
    static int solve(List<TreeSet<Integer>> domains, Deque<Integer> chosen) {
        if (domains.isEmpty()) {
            System.out.println(chosen);
            return 1;
        }
        int count = 0;
        for (int col : domains.get(0)) {
            List<TreeSet<Integer>> rest = new ArrayList<>();
            for (int gap = 1; gap < domains.size(); gap++) {
                TreeSet<Integer> left = new TreeSet<>(domains.get(gap));
                left.removeAll(Arrays.asList(col, col - gap, col + gap));
                rest.add(left);
            }
            chosen.addLast(col);
            count += solve(rest, chosen);
            chosen.removeLast();
        }
        return count;
    }

    public static void main(String[] args) {
        int n = 6;
        TreeSet<Integer> all = new TreeSet<>();
        for (int i = 0; i < n; i++) all.add(i);
        System.out.println(solve(Collections.nCopies(n, all), new ArrayDeque<>()) + " solutions");
    }
}
