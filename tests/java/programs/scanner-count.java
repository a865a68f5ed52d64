import java.util.Scanner;

public class Main {
    static int n, count;
    static int[] x;

    static boolean place(int k) {
        for (int j = 1; j < k; j++) {
            if (x[j] == x[k] || Math.abs(x[j] - x[k]) == Math.abs(j - k)) {
                return false;
            }
        }
        return true;
    }

    static void queens(int k) {
        if (k > n) {
            count++;
            return;
        }
        for (int i = 1; i <= n; i++) {
            x[k] = i;
            if (place(k)) {
                queens(k + 1);
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.print("Enter the number of queens: ");
        n = sc.nextInt();
        x = new int[n + 1];
        queens(1);
        System.out.println("Total solutions: " + count);
        sc.close();
    }
}
