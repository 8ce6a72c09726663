// The dup forms, and operands that wait on the stack across branches, stores and calls.
// releases: 7 8
public class Operands {
    static int staticInt;
    static long staticLong;
    static Object staticObject;
    int intField;
    long longField;
    double doubleField;
    byte byteField;
    Operands next;

    static void show(String name, long value) {
        System.out.print(name);
        System.out.print(' ');
        System.out.println(value);
    }

    static int digits(int a, int b, int c, int d) {
        return ((a * 100 + b) * 100 + c) * 100 + d;
    }

    static long bump() {
        staticInt += 10;
        return staticLong += 100;
    }

    static void duplicates() {
        Operands o = new Operands();
        int[] ints = {1, 2, 3};
        long[] longs = {1L << 40, 2, 3};
        double[] doubles = {0.5, 1.5};
        show("dup", staticInt = 5);
        show("dup2", staticLong = 1L << 35);
        show("dup_x1", o.intField++ + ++o.intField + (o.byteField -= 129));
        show("dup2_x1", o.longField-- + (o.longField <<= 40) + (long) (o.doubleField += 2.5));
        show("dup_x2", ints[1]++ + ++ints[1] + (ints[0] = ints[2] = 9));
        show("dup2_x2", longs[0]++ + --longs[1] + (long) (doubles[1] *= 4));
        show("chain", longs[2] = o.longField = staticLong = ints[0] = o.intField = 77);
        o.next = o.next = new Operands();
        staticObject = o.next.next = o;
        show("references", o.next.next == staticObject ? 1 : 0);
        bump();
        digits(1, 2, 3, 4);
        new Operands();
        show("after pops", staticLong + ints[0] + longs[2]);
    }

    // A value that was loaded from a local must not change when the local does.
    static void storesUnderLoads(int i, long n) {
        show("i + (i = 5)", i + (i = 5));
        show("arguments", digits(i, i++, i, ++i));
        i = i++ + i--;
        show("i++ + i--", i);
        i = i++;
        show("i = i++", i);
        i += i += i *= 2;
        show("compound", i);
        show("long", n - (n = 3) + n++ * n);
        int[] a = {0, 0, 0, 0};
        int k = 0;
        a[k++] = a[k] = k++ + 7;
        a[k] = k = 3;
        show("indices", digits(a[0], a[1], a[2], a[3]));
        int[] b = a;
        a[0] = (a = new int[] {40, 41})[1];
        show("array replaced", b[0] * 100 + a[0]);
        int x = 1;
        int y = 2;
        x = y + 0 * (y = x);
        show("swapped", x * 10 + y);
        int z = x = y = x + y;
        show("chained", digits(x, y, z, 0));
        show("static", staticInt + bump() + staticInt);
        Operands first = new Operands();
        Operands o = first;
        o.next = o = new Operands();
        show("receiver replaced", first.next == o && o.next == null ? 1 : 0);
    }

    static void acrossBranches(int i, boolean flag) {
        show("ternary", digits(i, flag ? i++ : i--, i, flag ? 1 : i > 3 ? 2 : 3));
        show("one arm stores", i + (flag ? (i = 50) : 1) + i);
        show("wide below", (1L << 40) + i * (flag ? 2L : 3L) + (long) (0.5 * (i < 9 ? 4.0 : 8.0)));
        show("logic", i + (flag && i++ > 0 || --i > 2 ? 100 : 200) + i);
        int stored = flag ? i + 1 : i + 2;
        show("merged, then stored", stored);
        show("merged, then compared", (flag ? 1 : i) < (flag ? i : 1) ? 1 : 0);
        show("merged constant", i * (flag ? 3 : 5));
        StringBuilder built = new StringBuilder(flag ? new String(i > 0 ? "a" : "b") : "ccc");
        show("uninitialised below", built.length());
        Object either = flag ? new int[2] : i > 100 ? null : "text";
        show("merged references", either instanceof String ? 1 : 0);
    }

    static int reusedSlots(int rounds) {
        int total = 0;
        for (int round = 0; round < rounds; round++) {
            {
                long wide = 0x7f7f7f7f7f7f7f7fL + round;
                total += new int[3].length + (int) wide;
            }
            {
                int[] first = {round};
                int[] second = {round + 1};
                total += new int[1].length + first[0] * second[0];
            }
            {
                int narrow = 0x01010101;
                double wide = round;
                total += new int[2].length + narrow + (int) wide;
            }
        }
        return total;
    }

    public static void main(String[] args) {
        duplicates();
        storesUnderLoads(2, 1L << 33);
        for (int i = 0; i < 4; i++) {
            acrossBranches(i * 3, i % 2 == 0);
        }
        show("reused slots", reusedSlots(5));
    }
}
