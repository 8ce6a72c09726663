// Every float and double operation and conversion, on edge values. Results are shown as bits.
public class FloatArithmetic {
    static final double[] DOUBLES = {
        0.0, -0.0, 1.0, 2.0, -1.5, 0.1, 5.5, 1e300, Double.MIN_VALUE, Double.MIN_NORMAL,
        Double.MAX_VALUE, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NaN,
    };
    static final float[] FLOATS = {
        0f, -0f, 1f, 2f, -1.5f, 0.1f, 5.5f, 1e30f, Float.MIN_VALUE, Float.MIN_NORMAL,
        Float.MAX_VALUE, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY, Float.NaN,
    };
    static final double[] NEAR_LIMITS = {
        0.999999, -0.999999, 255.9, -129.5, 65536.5, 2147483647.0, 2147483647.5, 2147483648.0,
        -2147483648.5, -2147483649.0, 4294967296.0, 0x1.fffffffffffffp62, 0x1p63, -0x1p63,
        -0x1.0000000000001p63, 0x1.000001p0, 0x1.0000010000001p0, 0x1.ffffffp127, 0x1p-150,
    };
    static final long[] INTEGERS = {
        0, -1, 16777217, 16777219, Integer.MAX_VALUE, Integer.MIN_VALUE, (1L << 53) + 1,
        // Rounding this to double first would give another float.
        (1L << 60) + (1L << 36) + 1,
        Long.MAX_VALUE, Long.MIN_VALUE,
    };
    static final StringBuilder line = new StringBuilder();

    static long bits(double value) {
        return Double.doubleToLongBits(value);
    }

    static long bits(float value) {
        return Float.floatToIntBits(value);
    }

    static void show(String name, long... values) {
        line.setLength(0);
        line.append(name);
        for (long value : values) {
            line.append(' ').append(value);
        }
        System.out.println(line);
    }

    // With NaN, a negated comparison is not the opposite comparison.
    static int comparisons(double a, double b) {
        return (a == b ? 1 : 0) | (a != b ? 2 : 0) | (a < b ? 4 : 0) | (a <= b ? 8 : 0)
            | (a > b ? 16 : 0) | (a >= b ? 32 : 0) | (!(a < b) ? 64 : 0) | (!(a <= b) ? 128 : 0)
            | (!(a > b) ? 256 : 0) | (!(a >= b) ? 512 : 0) | (a > 0 ? 1024 : 0);
    }

    static int comparisons(float a, float b) {
        return (!(a >= b) ? 1 : 0) | (!(a > b) ? 2 : 0) | (!(a <= b) ? 4 : 0) | (!(a < b) ? 8 : 0)
            | (a >= b ? 16 : 0) | (a > b ? 32 : 0) | (a <= b ? 64 : 0) | (a < b ? 128 : 0)
            | (a != b ? 256 : 0) | (a == b ? 512 : 0) | (1f < a ? 1024 : 0);
    }

    static void convert(double d) {
        float f = (float) d;
        show("from double", bits(d), (int) d, (long) d, (byte) d, (char) d, (short) d, bits(-d));
        show("from float", bits(f), (int) f, (long) f, bits((double) f), bits(-f));
        show("constants", bits(d + 0.0), bits(0.0 - d), bits(d * 1.0), bits(d * 0.0), bits(d / 3),
            bits(f + 0f), bits(f * 2f), bits(1f / f), bits(f % 1f));
    }

    public static void main(String[] args) {
        for (double a : DOUBLES) {
            convert(a);
            for (double b : DOUBLES) {
                show("double", bits(a + b), bits(a - b), bits(a * b), bits(a / b), bits(a % b),
                    comparisons(a, b));
            }
        }
        for (float a : FLOATS) {
            for (float b : FLOATS) {
                show("float", bits(a + b), bits(a - b), bits(a * b), bits(a / b), bits(a % b),
                    comparisons(a, b));
            }
        }
        for (double value : NEAR_LIMITS) {
            convert(value);
        }
        for (long value : INTEGERS) {
            int low = (int) value;
            show("from integers", bits((float) value), bits((double) value), bits((float) low),
                bits((double) low));
        }
        double tenth = DOUBLES[5];
        show("not fused", bits(tenth * 10.0 - 1.0), bits(FLOATS[5] * 10f - 1f));
    }
}
