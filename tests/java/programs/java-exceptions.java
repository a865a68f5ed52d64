import java.util.*;

public class Failures {
    static void attempt(Runnable action) {
        try {
            action.run();
        } catch (NullPointerException | ClassCastException e) {
            System.out.println(e.getClass().getSimpleName());
        } catch (RuntimeException e) {
            System.out.println(e);
        } catch (StackOverflowError e) {
            System.out.println("too deep");
        } finally {
            System.out.print("- ");
        }
    }

    static int forever(int depth) {
        return forever(depth + 1) + 1;
    }

    static int last() {
        try {
            throw new IllegalStateException("inner", new Error("cause"));
        } catch (Exception e) {
            System.out.println(e.getCause().getMessage());
            return 1;
        } finally {
            System.out.println("finally");
        }
    }

    public static void main(String[] args) {
        int[] a = new int[3];
        int[][] ragged = new int[2][];
        List<Integer> list = new ArrayList<>(List.of(1, 2, 3));
        attempt(() -> a[3] = 1);
        attempt(() -> a[-1]++);
        attempt(() -> ragged[0][0] = 1);
        attempt(() -> a[0] = 1 / a[1]);
        attempt(() -> a[0] = new int[a[0] - 1].length);
        attempt(() -> a[0] = new HashMap<String, Integer>().get("none"));
        attempt(() -> list.get(3));
        attempt(() -> list.remove(-1));
        attempt(() -> "queen".substring(3, 9));
        attempt(() -> "queen".charAt(5));
        attempt(() -> Integer.parseInt("8 "));
        attempt(() -> Integer.parseInt("2147483648"));
        attempt(() -> new Stack<Integer>().pop());
        attempt(() -> new LinkedList<Integer>().removeFirst());
        attempt(() -> Arrays.asList(1).add(2));
        attempt(() -> System.out.println((String) (Object) list));
        attempt(() -> {
            for (int each : list) list.add(each);
        });
        attempt(() -> forever(0));
        System.out.println(last());
        a[a.length] = 0;
    }
}
