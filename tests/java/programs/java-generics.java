import java.util.*;
import java.util.function.*;

public class Generics {
    static class Pair<A, B> {
        final A first;
        final B second;

        Pair(A first, B second) {
            this.first = first;
            this.second = second;
        }

        <C> Pair<C, B> with(Function<A, C> change) {
            return new Pair<>(change.apply(first), second);
        }
    }

    static class Pile<T> implements Iterable<T> {
        @SuppressWarnings("unchecked")
        private T[] items = (T[]) new Object[1];
        private int size;

        void push(T item) {
            if (size == items.length) items = Arrays.copyOf(items, size * 2);
            items[size++] = item;
        }

        public Iterator<T> iterator() {
            return new Iterator<>() {
                int next = size;

                public boolean hasNext() {
                    return next > 0;
                }

                public T next() {
                    return items[--next];
                }
            };
        }
    }

    static <T extends Comparable<T>> T largest(Collection<? extends T> all) {
        T best = null;
        for (T each : all) if (best == null || each.compareTo(best) > 0) best = each;
        return best;
    }

    public static void main(String[] args) {
        Pair<Character, Double> pair = new Pair<>('a', 1.0);
        System.out.println(pair.first + 1 + " " + pair.second / 2 + pair.with(c -> c + "!").first.length());
        Pile<Long> pile = new Pile<>();
        for (long i = 1; i < 4; i++) pile.push(i << 40);
        for (double each : pile) System.out.println(each);
        System.out.println(largest(List.of(3, 9, 4)) / 2 + largest(new HashSet<>(Set.of("a", "b"))));
        Supplier<List<String>> maker = ArrayList::new;
        BiFunction<Integer, Integer, Integer> times = (a, b) -> a * b;
        List raw = maker.get();
        raw.add(times.apply(6, 7));
        System.out.println((int) raw.get(0) + 1);
        List<Pair<String, Integer>> pairs = new ArrayList<>(List.of(new Pair<>("b", 2), new Pair<>("a", 2), new Pair<>("c", 1)));
        Collections.sort(pairs, new Comparator<Pair<String, Integer>>() {
            public int compare(Pair<String, Integer> x, Pair<String, Integer> y) {
                return x.second - y.second;
            }
        });
        pairs.forEach(p -> System.out.print(p.first));
    }
}
