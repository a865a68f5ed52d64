public class Arithmetic {
    static void show(Object... values) {
        for (Object value : values) System.out.print(value + " ");
        System.out.println();
    }

    public static void main(String[] args) {
        int big = Integer.MAX_VALUE, small = -2147483648, seven = 7;
        show(big + 1, small - 1, -small, big * big, small / -1, Math.abs(small), 0xFFFFFFFF, 017, 0b101, 1_000);
        show(seven / 2, -seven / 2, seven % -3, -seven % 3, -seven % 7, Math.floorMod(-seven, 3), Math.floorDiv(-seven, 2));
        show(1 << 33, 1L << 33, -8 >> 1, -8 >>> 28, -8L >>> 60, 1 << 35L, 1L << -1, ~seven, seven ^ 2, - -seven);
        long wide = Long.MAX_VALUE;
        show(wide + 1, wide * wide, wide / seven, -wide % 10, (int) wide, (double) wide, big + 1L, (long) big * big);
        show((int) 3.99, (int) -3.99, (int) 1e20, (long) -1e30, (int) Double.NaN, (byte) 200, (short) 70000, (char) 65.7);
        show(1.0, 1e7, 1234567.0, 0.001, 1e-4, 100.0 / 3, 0.1 + 0.2, 1 / 0.0, -0.0, 0.0 / 0, 5.5 % 2, 1e21, 2d, 00.5);
        show(0.1f, 0.1f + 0.2f, 1f / 3, (double) 0.1f, (float) 1e10, 16777217 + 0f, seven / 2f, seven / 2 * 2.0);
        show(Math.round(2.5), Math.round(-2.5), Math.round(2.4f), Math.pow(2, 10), Math.sqrt(2), Math.max(1, 2L), Math.min(1, 2.0), Math.ceil(-0.5));
        char c = 'a';
        c += 2;
        c++;
        show(c, c + 1, (char) (c + 1), c - 'a', "" + c + 1, c + 1 + "", 1 + 2 + "x" + 1 + 2, c > 'b', c == 100, +c, true ? c : 0, true ? c : seven);
        byte b = 127;
        b++;
        short s = 10;
        s *= 1.55;
        int i = 5;
        i += i++ + ++i;
        i /= 2.0;
        show(b, s, i, i-- - --i, i, (seven) - 1, (seven) + (i), (seven & i) != 0, (seven) & 3, true ^ false, true & false | true);
        int[] a = {0, 1, 2, 3};
        int k = 0;
        a[k++] += 10;
        a[k] = k = 3;
        a[--k]++;
        show(a[0], a[1], a[2], a[a[1]]--, a[3], k, true ? 1 : 2.0, false ? null : 0);
        Integer boxed = 5;
        boxed++;
        Double half = 0.5;
        half *= boxed;
        Long count = 3L;
        show(boxed, half, half.intValue(), count.equals(3), count == 3, boxed.compareTo(9), half.hashCode(), count.hashCode());
        show(Integer.toBinaryString(-5), Integer.bitCount(255), Long.numberOfTrailingZeros(1L << 40), Long.numberOfTrailingZeros(0), Integer.highestOneBit(100), Integer.parseInt("-101", 2));
    }
}
