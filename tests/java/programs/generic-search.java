import java.util.*;

interface Problem<S> {
    boolean isGoal(S state);

    List<S> successors(S state);

    default void report(S state) {
        System.out.println(state);
    }
}

abstract class Search<S> {
    protected final Deque<S> frontier = new ArrayDeque<>();

    abstract S take();

    void run(Problem<S> problem, S start) {
        frontier.push(start);
        while (!frontier.isEmpty()) {
            S state = take();
            if (problem.isGoal(state)) problem.report(state);
            else for (S next : problem.successors(state)) frontier.push(next);
        }
    }
}

public class Queens implements Problem<List<Integer>> {
    static final int N = 5;

    public boolean isGoal(List<Integer> state) {
        return state.size() == N;
    }

    public List<List<Integer>> successors(List<Integer> state) {
        List<List<Integer>> all = new Vector<>();
        for (int col = 0; col < N; col++) {
            int gap = state.size();
            boolean safe = !state.contains(col);
            for (Integer other : state) safe = Math.abs(other - col) != gap-- && safe;
            if (!safe) continue;
            all.add(new ArrayList<>(state));
            all.get(all.size() - 1).add(col);
        }
        return all;
    }

    public static void main(String[] args) {
        new Search<List<Integer>>() {
            List<Integer> take() {
                return frontier.pop();
            }
        }.run(new Queens(), Collections.emptyList());
    }
}
