import java.util.*;
import java.util.stream.*;

public class Streams {
    static Stream<List<Integer>> boards(int n, int rows) {
        if (rows == 0) return Stream.of(new ArrayList<Integer>());
        return boards(n, rows - 1).flatMap(board -> IntStream.range(0, n)
                .filter(col -> IntStream.range(0, board.size())
                        .noneMatch(r -> board.get(r) == col || Math.abs(board.get(r) - col) == board.size() - r))
                .mapToObj(col -> {
                    List<Integer> longer = new ArrayList<>(board);
                    longer.add(col);
                    return longer;
                }));
    }

    public static void main(String[] args) {
        int n = 6;
        boards(n, n).map(b -> b.stream().map(String::valueOf).collect(Collectors.joining(" ")))
                .forEach(System.out::println);
    }
}
