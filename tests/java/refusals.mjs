// Programs that cannot be run. Each is the third line of `main`, in the class below.

export const around = (line) => `import java.util.*;
public class Main {
    int field;
    static final int N = 8;
    static int twice(int x) { return 2 * x; }
    public static void main(String[] args) {
        int n = 4; int[] a = new int[n]; String s = ""; List<Integer> list = new ArrayList<>();
        System.out.println("before");
        ${line}
        System.out.println("after");
    }
}
`;

export const LINE = 9;

/** `javac` refuses each of these at that line, as `compare.mjs` checks. */
export const MISTAKES = [
  ["n = 5", "';' expected"],
  ["if (n > 1 { n++; }", "')' expected"],
  ["n = n +* 2;", "unexpected '*'"],
  ["for (int i = 0, i < n; i++) n--;", "unexpected '<'"],
  ["else n++;", "'else' without 'if'"],
  ["n == 5;", "not a statement"],
  ["m = 5;", "cannot find symbol: variable m"],
  ["thrice(n);", "cannot find symbol: method thrice"],
  ["system.out.println(n);", "cannot find symbol: variable system"],
  ["System.out.printIn(n);", "cannot find symbol: method printIn"],
  ["n = list.length();", "cannot find symbol: method length"],
  ["n = a.length();", "cannot find symbol: method length"],
  ["n = s.length;", "cannot find symbol: variable length"],
  ['string t = "";', "cannot find symbol: class string"],
  ["int n = 5;", "variable n is already defined"],
  ["int m; n = m;", "variable m might not have been initialized"],
  ["N = 4;", "cannot assign a value to final variable N"],
  ["field = 1;", "non-static variable field cannot be referenced from a static context"],
  ["if (n = 5) n++;", "incompatible types: int cannot be converted to boolean"],
  ["n = 2.5;", "incompatible types: possible lossy conversion from double to int"],
  ["a[1L] = 0;", "incompatible types: possible lossy conversion from long to int"],
  ['char c = "Q";', "incompatible types: String cannot be converted to char"],
  ["twice(a);", "incompatible types: int[] cannot be converted to int"],
  [
    "List<String> t = list;",
    "incompatible types: List<Integer> cannot be converted to List<String>",
  ],
  ["twice(n, n);", "twice(int) cannot be applied to (int,int)"],
  ["a[0][0] = 1;", "array required, but int found"],
  ["list[0] = 1;", "array required, but List<Integer> found"],
  ["if (0 < n < 5) n++;", "bad operand types for binary operator '<': boolean and int"],
  ["if (!n) n++;", "bad operand type int for unary operator '!'"],
  ["n.toString();", "int cannot be dereferenced"],
  ["list = new List<>();", "List is abstract; cannot be instantiated"],
  ["List<int> t;", "unexpected type: int is not a class"],
  ["return n;", "incompatible types: unexpected return value"],
  ["return; n++;", "unreachable statement"],
  ["break;", "break outside switch or loop"],
  ["class A { int f(int x) { if (x > 0) return 1; } }", "missing return statement"],
  ["n = 3000000000;", "integer number too large"],
  ["char c = 'QQ';", "unclosed character literal"],
];

/** Each is right, or may be with its other files. What has no name is shown by its line. */
export const UNSUPPORTED = [
  ["new Thread(() -> {}).start();", "new Thread"],
  ['javax.swing.JOptionPane.showInputDialog("n");', "javax.swing.JOptionPane"],
  ['Scanner in = new Scanner(new java.io.File("n.txt"));', "java.io.File"],
  ["Board board = new Board(n);", "Board"],
  ["StdOut.println(n);", "StdOut"],
  ["s.codePointAt(0);", "String.codePointAt"],
  ["list.addAll(0, list);", "Collection.addAll(int,List<Integer>)"],
  ['if (s + "Q" == "Q") n++;', "String == String"],
  ["Integer x = 1000, y = 1000; if (x == y) n++;", "Integer == Integer"],
  ["double d = 0.1; d = d++;", "double d = 0.1; d = d++;"],
  ["a = new int[1 << 30];", "a = new int[1 << 30];"],
];
