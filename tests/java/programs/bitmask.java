public class Bits {
    static int solve(int all, int cols, int left, int right) {
        if (cols == all) return 1;
        int total = 0;
        int free = all & ~(cols | left | right);
        while (free != 0) {
            int bit = free & -free;
            free ^= bit;
            total += solve(all, cols | bit, (left | bit) << 1, (right | bit) >>> 1);
        }
        return total;
    }

    public static void main(String[] args) {
        int n = args.length > 0 ? Integer.parseInt(args[0]) : 8;
        System.out.println(solve((1 << n) - 1, 0, 0, 0));
    }
}
