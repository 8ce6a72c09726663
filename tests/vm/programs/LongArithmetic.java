// Every long operation, on edge values, with operands in locals and as constants on either side.
public class LongArithmetic {
    static final long[] EDGES = {
        0, 1, -1, 7, -7, 63, 64, 65, Integer.MAX_VALUE, Integer.MIN_VALUE, 0xffffffffL, 1L << 32,
        0x123456789abcdefL, Long.MAX_VALUE, Long.MIN_VALUE,
    };
    static final StringBuilder line = new StringBuilder();

    static void show(String name, long... values) {
        line.setLength(0);
        line.append(name);
        for (long value : values) {
            line.append(' ').append(value);
        }
        System.out.println(line);
    }

    static int comparisons(long a, long b) {
        return (a == b ? 1 : 0) | (a != b ? 2 : 0) | (a < b ? 4 : 0) | (a <= b ? 8 : 0)
            | (a > b ? 16 : 0) | (a >= b ? 32 : 0);
    }

    static void withConstants(long a) {
        show("add", a + 1, a - 1, 1 - a, a + 0x100000000L, a - Long.MIN_VALUE, -a, ~a);
        show("mul", a * 0, a * -1, 31 * a, a * 6364136223846793005L);
        show("div", a / -1, a / 2, a / -8, a / 10, a / Long.MIN_VALUE, a / 0x100000001L);
        show("rem", a % -1, a % 2, a % -8, a % 10, a % Long.MIN_VALUE, a % 0x100000001L);
        show("and", a & 255, a & 0xffffffffL, a & -2, a | 0x80000000L, a | 0x80000000, a ^ 1);
        show("shl", a << 0, a << 1, a << 32, a << 63, a << 64, a << -1, 1L << a, 1 << a);
        show("shr", a >> 1, a >> 32, a >> 63, a >> 64, a >>> 1, a >>> 32, a >>> 64, a >>> -1);
        show("narrow", (int) a, (short) a, (char) a, (byte) a, (long) (int) a + 1);
        show("compare", a < 0 ? 1 : 0, a == 1 ? 1 : 0, 0 >= a ? 1 : 0, a > 0xfffffffeL ? 1 : 0);
        show("steps", a++, ++a, a--, --a, a += a, a);
    }

    static long mixed(int a, long b, byte c, long d, double e, long f, char g) {
        return a + 3 * b + 5 * c + 7 * d + 11 * (long) e + 13 * f + 17 * g;
    }

    public static void main(String[] args) {
        for (long a : EDGES) {
            withConstants(a);
            for (long b : EDGES) {
                show("pair", a, b, a + b, a - b, a * b, b == 0 ? 0 : a / b, b == 0 ? 0 : a % b,
                    a & b, a | b, a ^ b, a << b, a >> b, a >>> b, comparisons(a, b));
            }
        }
        show("arguments", mixed(-1, 1L << 40, (byte) -3, -1L << 33, 1e12, 5, '\uffff'));
        long zero = args.length;
        for (int form = 0; form < 4; form++) {
            try {
                long unused = form == 0 ? 1 / zero : form == 1 ? zero % zero
                    : form == 2 ? zero / 0L : zero % 0L;
                System.out.println("no exception");
            } catch (ArithmeticException e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
