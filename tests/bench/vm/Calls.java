/** Static calls and recursion. */
public class Calls {
    static int fibonacci(int n) {
        return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
    }

    static int takeuchi(int x, int y, int z) {
        return y >= x ? z
            : takeuchi(takeuchi(x - 1, y, z), takeuchi(y - 1, z, x), takeuchi(z - 1, x, y));
    }

    static int queens(int all, int columns, int left, int right) {
        int count = columns == all ? 1 : 0;
        for (int free = all & ~(columns | left | right); free != 0; free &= free - 1) {
            int bit = free & -free;
            count += queens(all, columns | bit, (left | bit) << 1, (right | bit) >> 1);
        }
        return count;
    }

    static long divisor(long a, long b) {
        return b == 0 ? a : divisor(b, a % b);
    }

    public static void main(String[] args) {
        long total = 0;
        for (int round = Integer.parseInt(args[0]); round > 0; round--) {
            total += fibonacci(23) + takeuchi(18, 12, 6) + queens(511, 0, 0, 0);
            for (int i = 1; i < 1000; i++) {
                total += divisor(total, i);
            }
        }
        System.out.println(total);
    }
}
