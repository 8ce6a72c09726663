// Records, sealed types, and the patterns and switch expressions of Java 17.
// releases: 17
public class Records {
    record Nothing() {}
    record Every(boolean z, byte b, char c, short s, int i, long l, float f, double d, String t) {}
    record Pair<A, B>(A first, B second) {}
    record Range(int low, int high) implements Comparable<Range> {
        Range {
            if (low > high) {
                throw new IllegalArgumentException(low + " > " + high);
            }
        }
        Range(int only) { this(only, only); }
        public int low() { return -1; }
        public int compareTo(Range other) { return high - other.high; }
    }

    sealed interface Shape permits Circle, Square, Open {}
    record Circle(double radius) implements Shape {}
    record Square(float side) implements Shape {}
    static non-sealed class Open implements Shape {}

    static double area(Shape shape) {
        if (shape instanceof Circle circle && circle.radius() > 0) {
            return 3 * circle.radius() * circle.radius();
        }
        return shape instanceof Square square ? square.side() * square.side() : -1;
    }

    static void equality() {
        Every[] all = {
            new Every(true, (byte) -1, 'c', (short) -2, 3, 1L << 40, 0.5f, 1e100, "t"),
            new Every(true, (byte) -1, 'c', (short) -2, 3, 1L << 40, 0.5f, 1e100, new String("t")),
            new Every(true, (byte) -1, 'c', (short) -2, 3, 1L << 41, 0.5f, 1e100, "t"),
            new Every(false, (byte) 0, '\u4e2d', (short) 0, 0, 0, Float.NaN, 0.0, null),
            new Every(false, (byte) 0, '\u4e2d', (short) 0, 0, 0, Float.NaN, 0.0, null),
            new Every(false, (byte) 0, '\u4e2d', (short) 0, 0, 0, Float.NaN, -0.0, null),
        };
        for (Every a : all) {
            String row = "";
            for (Every b : all) {
                row += a.equals(b) ? '=' : '.';
            }
            System.out.println(row + " " + a.hashCode() + " " + a);
        }
        System.out.println(all[0].equals(null) + " " + all[0].equals(new Nothing()));
        System.out.println(new Pair<>(new int[0], 1).equals(new Pair<>(new int[0], 1)));
    }

    // javac spills the waiting operands around a try in an expression.
    static int yields(int key) {
        return 100 + switch (key) {
            case 0, 1 -> 10;
            case 2 -> {
                try {
                    yield 1 / (key - 2);
                } catch (ArithmeticException e) {
                    yield 20;
                }
            }
            default -> {
                int sum = 0;
                for (int i = 0; i < key; i++) {
                    sum += i;
                }
                yield sum;
            }
        };
    }

    public static void main(String[] args) {
        equality();
        Nothing nothing = new Nothing();
        System.out.println(nothing + " " + nothing.hashCode() + " "
            + nothing.equals(new Nothing()));
        Record nested = new Pair<>(new Pair<>('a', 2L), new Range(4));
        System.out.println(nested + " " + nested.hashCode());
        System.out.println(new Range(1, 2).low() + " " + new Range(1, 2).compareTo(new Range(9)));
        try {
            new Range(2, 1);
        } catch (IllegalArgumentException e) {
            System.out.println(e);
        }
        record Local(String caf\u00e9) {}
        System.out.println(new Local("""
            two
              lines"""));
        for (Shape shape : new Shape[] {new Circle(2), new Square(1.5f), new Open() {}, null}) {
            System.out.println(area(shape));
        }
        System.out.println(yields(1) + " " + yields(2) + " " + yields(5));
    }
}
