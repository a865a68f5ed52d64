import java.util.*;

public class Order {
    record Square(int row, int col) {}

    public static void main(String[] args) {
        Random random = new Random(1);
        Set<Integer> numbers = new HashSet<>();
        Map<String, Integer> words = new HashMap<>(3);
        Map<Long, List<Integer>> groups = new HashMap<>();
        Set<List<Integer>> lists = new HashSet<>();
        Set<Square> squares = new HashSet<>();
        for (int i = 0; i < 60; i++) {
            numbers.add(random.nextInt(4000) * 4 - 8000);
            words.merge("q" + random.nextInt(40), 1, Integer::sum);
            groups.computeIfAbsent(random.nextLong() % 20 * 8, key -> new ArrayList<>()).add(i);
            lists.add(List.of(random.nextInt(8), random.nextInt(8)));
            squares.add(new Square(random.nextInt(5), random.nextInt(3, 8)));
            if (i % 12 == 0) System.out.println(numbers + "\n" + words + "\n" + groups.keySet());
        }
        System.out.println(groups + "\n" + lists + "\n" + squares);
        System.out.println(new HashSet<>(words.values()) + " " + new HashMap<>(words) + new TreeMap<>(Comparator.<String>reverseOrder()));
        Set<Integer> crowded = new HashSet<>();
        for (int i = 0; i < 11; i++) crowded.add(i * 16);
        System.out.println(crowded + " " + new HashSet<>(Arrays.asList('z', 'Q', '.', 'a')) + new HashSet<>(List.of(1.5, -2.0, 1e9)));
        numbers.removeIf(x -> x % 3 != 0);
        for (Iterator<String> it = words.keySet().iterator(); it.hasNext(); ) if (words.get(it.next()) == 1) it.remove();
        System.out.println(numbers + " " + words + new LinkedHashSet<>(List.of(9, 1, 5, 1)) + words.hashCode() + lists.hashCode());
    }
}
