public class Formats {
    public static void main(String[] args) {
        System.out.printf("[%5d] [%-5d] [%05d] [%+d] [%,d] [%05d] [%x] [%X] [%o]%n", 42, 42, 42, 42, 1234567890123L, -42, -1, 255, 8);
        System.out.printf("[%f] [%.2f] [%8.3f] [%-8.1f] [%.0f] [%,.2f] [%e] [%.2f] [%.1f]%n", 1.5, 1.005, Math.PI, 2.25, 2.5, 1234567.891, 12345.678, 0.1f, -0.04);
        System.out.printf("[%s] [%6s] [%-6s] [%.2s] [%S] [%c] [%c] [%b] [%s] [%s] [100%%]\n", "a", "b", 'c', "queen", "up", 'Q', 81, true, null, 2.0);
        System.out.println(String.format("%2$s %1$s %s", "one", "two") + "%3d|".formatted(7));
        for (String pattern : new String[] {"#.##", "0.00", "#,##0.0", "00"}) {
            java.text.DecimalFormat format = new java.text.DecimalFormat(pattern);
            System.out.println(format.format(0.125) + " " + format.format(2.675) + " " + format.format(12345));
        }
        try {
            System.out.printf("%d", 1.5);
        } catch (IllegalArgumentException e) {
            System.out.println(e);
        }
    }
}
