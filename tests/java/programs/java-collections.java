import java.util.*;

public class Lists {
    public static void main(String[] args) {
        List<Integer> list = new ArrayList<>(List.of(5, 3, 1, 4, 2));
        list.remove(1);
        list.remove(Integer.valueOf(1));
        list.add(1, 9);
        System.out.println(list + " " + list.indexOf(4) + list.set(0, 7) + list.contains(7L) + Collections.max(list) + list.equals(Arrays.asList(7, 9, 4, 2)));
        Collections.reverse(list.subList(1, 4));
        list.subList(0, 1).clear();
        list.sort((a, b) -> b - a);
        System.out.println(list + Arrays.toString(list.toArray(new Integer[4])));
        Deque<String> deque = new ArrayDeque<>();
        deque.push("a");
        deque.offer("b");
        deque.push("c");
        System.out.println(deque + deque.peek() + deque.pollLast() + deque.pop() + deque.size() + deque.poll() + deque.poll());
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> a[0] - b[0]);
        for (int i = 0; i < 12; i++) heap.add(new int[] {i * 7 % 4, i});
        while (!heap.isEmpty()) System.out.print(heap.remove()[1] + " ");
        Queue<Integer> numbers = new PriorityQueue<>(Collections.reverseOrder());
        Collections.addAll(numbers, 4, 8, 1, 9, 3, 7);
        numbers.remove(8);
        System.out.println(numbers);
        String[] words = {"rook", "queen", "king", "bishop", "pawn"};
        Arrays.sort(words, Comparator.comparing(String::length).thenComparing(Comparator.reverseOrder()));
        Arrays.asList(words).set(0, "knight");
        System.out.println(Arrays.toString(words) + Arrays.deepToString(new double[2][1]) + Arrays.deepToString(new long[2][]));
        TreeMap<String, Integer> lengths = new TreeMap<>();
        for (String word : words) lengths.put(word, lengths.getOrDefault(word, 0) + word.length());
        lengths.forEach((word, length) -> System.out.print(word + length));
        System.out.println(lengths.firstKey() + lengths.entrySet());
        BitSet bits = new BitSet(8);
        bits.set(3);
        bits.flip(0);
        System.out.println(bits + " " + bits.nextClearBit(0) + bits.nextSetBit(1) + bits.cardinality());
        System.out.println(Arrays.stream(new int[] {3, 1, 2}).map(x -> x * x).sum() + " " + list.stream().mapToInt(Integer::intValue).max().getAsInt());
    }
}
