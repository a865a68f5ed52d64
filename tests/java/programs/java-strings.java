import java.util.*;

public class Text {
    public static void main(String[] args) {
        String s = "  Eight,queens,,on a board,,";
        System.out.println(Arrays.toString(s.split(",")) + s.trim().split("\\s+").length + Arrays.toString("abc".split("")) + "".split(",").length);
        System.out.println(s.indexOf('q') + " " + s.lastIndexOf("o") + s.substring(2, 7).toUpperCase() + s.replace(',', ';') + s.replaceAll("[aeiou]", "<$1>".substring(0, 1)));
        System.out.println("apple".compareTo("apricot") + " " + "a".compareTo("abc") + " " + "queens".hashCode() + " " + "12".matches("\\d+") + "Q".equalsIgnoreCase("q"));
        String nothing = null;
        nothing += null;
        System.out.println(nothing + 'c' + 1.5f + 2L + true + "\t\"\\\101\0".length());
        char[] letters = "dcba".toCharArray();
        Arrays.sort(letters);
        System.out.println(letters);
        System.out.println(String.valueOf(letters) + new String(letters, 1, 2) + String.valueOf(3.0) + Character.getNumericValue('7') + Character.toUpperCase('q'));
        StringBuilder b = new StringBuilder("queen");
        b.append(1).append(2.0).append('s').append(letters).insert(0, true).reverse().deleteCharAt(2).replace(1, 3, "__");
        b.setLength(b.length() - 1);
        System.out.println(b + " " + b.charAt(1) + b.indexOf("_"));
        System.out.println(new StringJoiner(", ", "{", "}").add("a").add("b"));
        System.out.println("""
            Two lines, \
            joined
              and "one" more
            """);
        switch (s.trim().substring(0, 5)) {
            case "Seven": System.out.println(7);
            case "Eight": System.out.println(8);
            case "Nine": System.out.println(9); break;
            default: System.out.println("?");
        }
    }
}
