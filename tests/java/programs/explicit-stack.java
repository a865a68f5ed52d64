import java.util.Stack;

public class StackQueens {
    static boolean valid(Stack<Integer> s, int position) {
        for (int i = 0; i < s.size(); i++) {
            if (s.get(i) == position || Math.abs(s.get(i) - position) == s.size() - i) return false;
        }
        return true;
    }

    static void print(Stack<Integer> s) {
        for (int queen : s) {
            for (int j = 0; j < s.size(); j++) System.out.print(j == queen ? "Q " : "* ");
            System.out.println();
        }
        System.out.println();
    }

    public static void main(String[] args) {
        int n = 6;
        Stack<Integer> s = new Stack<>();
        int position = 0;
        while (true) {
            if (position >= n) {
                if (s.empty()) break;
                position = s.pop() + 1;
            } else if (valid(s, position)) {
                s.push(position);
                position = 0;
                if (s.size() == n) {
                    print(s);
                    position = s.pop() + 1;
                }
            } else {
                position++;
            }
        }
    }
}
