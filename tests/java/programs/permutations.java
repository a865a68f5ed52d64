import java.util.*;

public class Swaps {
    static List<int[]> solutions = new ArrayList<>();

    static void swap(int[] a, int i, int j) {
        int t = a[i];
        a[i] = a[j];
        a[j] = t;
    }

    static void permute(int[] a, int k) {
        if (k == a.length) {
            for (int i = 0; i < k; i++)
                for (int j = i + 1; j < k; j++)
                    if (Math.abs(a[i] - a[j]) == j - i) return;
            solutions.add(a.clone());
        }
        for (int i = k; i < a.length; i++) {
            swap(a, k, i);
            permute(a, k + 1);
            swap(a, k, i);
        }
    }

    public static void main(String[] args) {
        int size = 6;
        int[] a = new int[size];
        for (int i = 0; i < size; a[i] = i++);
        permute(a, 0);
        solutions.forEach(each -> System.out.println(Arrays.toString(each)));
    }
}
