// Every int operation, on edge values, with operands in locals and as constants on either side.
// releases: 7
public class IntArithmetic {
    static final int[] EDGES = {
        0, 1, -1, 2, 7, -7, 31, 32, 33, 127, -128, 255, 32767, -32768, 65535, 65536, 0x12345678,
        Integer.MAX_VALUE, Integer.MIN_VALUE,
    };
    static final StringBuilder line = new StringBuilder();

    static void show(String name, int... values) {
        line.setLength(0);
        line.append(name);
        for (int value : values) {
            line.append(' ').append(value);
        }
        System.out.println(line);
    }

    static int comparisons(int a, int b) {
        return (a == b ? 1 : 0) | (a != b ? 2 : 0) | (a < b ? 4 : 0) | (a <= b ? 8 : 0)
            | (a > b ? 16 : 0) | (a >= b ? 32 : 0);
    }

    static int comparisonsWithConstants(int a) {
        return (a == 0 ? 1 : 0) | (a != 0 ? 2 : 0) | (a < 0 ? 4 : 0) | (a <= 0 ? 8 : 0)
            | (a > 0 ? 16 : 0) | (a >= 0 ? 32 : 0) | (7 < a ? 64 : 0) | (7 >= a ? 128 : 0)
            | (a < -128 ? 256 : 0) | (a > 32767 ? 512 : 0) | (a == 65535 ? 1024 : 0)
            | (a <= Integer.MIN_VALUE ? 2048 : 0) | (a >= Integer.MAX_VALUE ? 4096 : 0)
            | (-32768 > a ? 8192 : 0) | (0 <= a ? 16384 : 0) | (a != 65536 ? 32768 : 0);
    }

    static void withConstants(int a) {
        show("add", a + 1, a + -1, a + 127, a + 32767, a + 32768, 65536 + a, a + 0x80000000);
        show("sub", a - 1, 1 - a, a - -32768, a - 32768, 0 - a, a - 0x80000000, 0x80000000 - a);
        show("mul", a * 0, a * -1, a * 2, 31 * a, a * 65536, a * 1103515245);
        show("div", a / 1, a / -1, a / 2, a / -2, a / 7, a / 1024, a / 0x80000000, a / 1000003);
        show("rem", a % 1, a % -1, a % 2, a % -2, a % 7, a % 1024, a % 0x80000000, a % 1000003);
        show("and", a & 255, a & 0xffff, a & -2, -256 & a, a | 0x8000, a | -32768, a ^ -1, 5 ^ a);
        show("shl", a << 0, a << 1, a << 31, a << 32, a << 33, a << -1, 1 << a, -1 << a);
        show("shr", a >> 0, a >> 1, a >> 31, a >> 32, a >> -1, 0x80000000 >> a);
        show("ushr", a >>> 0, a >>> 1, a >>> 31, a >>> 32, a >>> -1, -1 >>> a);
        show("narrow", -a, (byte) a, (char) a, (short) a, comparisonsWithConstants(a));
    }

    static void increments(int a) {
        show("iinc", a++, ++a, a--, --a, a += 127, a -= 128, a += 128, a += 32767, a -= 32768, a);
        byte b = (byte) a;
        char c = (char) a;
        short s = (short) a;
        show("compound", b += 200, b >>>= 1, c -= 70000, c *= 3, s *= 1000, s >>>= 3, b++, c--);
    }

    static void divideByZero(int zero) {
        for (int form = 0; form < 5; form++) {
            try {
                int unused = form == 0 ? 1 / zero : form == 1 ? zero % zero
                    : form == 2 ? form / 0 : form == 3 ? form % 0 : 0 / zero;
                System.out.println("no exception");
            } catch (ArithmeticException e) {
                System.out.println(e.getMessage());
            }
        }
    }

    public static void main(String[] args) {
        show("constants", -1, 0, 1, 2, 3, 4, 5, 6, -2, 127, 128, -128, -129, 32767, 32768, -32769);
        for (int a : EDGES) {
            withConstants(a);
            increments(a);
            for (int b : EDGES) {
                show("pair", a, b, a + b, a - b, a * b, b == 0 ? 0 : a / b, b == 0 ? 0 : a % b,
                    a & b, a | b, a ^ b, a << b, a >> b, a >>> b, comparisons(a, b));
            }
        }
        divideByZero(0);
    }
}
