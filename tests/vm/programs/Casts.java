// instanceof, casts and array stores, between classes, interfaces and arrays of them.
import java.io.Serializable;

public class Casts {
    interface I {}
    interface J extends I {}
    interface K {}
    static class A {}
    static class B extends A implements J {}
    static final class Leaf extends B implements K {}
    static class D1 extends A {}
    static class D2 extends D1 {}
    static class D3 extends D2 {}
    static class D4 extends D3 {}
    static class D5 extends D4 {}
    static class D6 extends D5 {}
    static class D7 extends D6 {}
    static class D8 extends D7 {}
    static class D9 extends D8 implements K {}
    static class D10 extends D9 {}

    static String tests(Object o) {
        boolean[] results = {
            o instanceof Object, o instanceof A, o instanceof B, o instanceof Leaf, o instanceof D8,
            o instanceof D10, o instanceof I, o instanceof J, o instanceof K,
            o instanceof Cloneable,
            o instanceof Serializable, o instanceof Object[], o instanceof A[], o instanceof B[],
            o instanceof I[], o instanceof Object[][], o instanceof I[][], o instanceof Cloneable[],
            o instanceof int[], o instanceof byte[], o instanceof boolean[], o instanceof int[][],
        };
        StringBuilder row = new StringBuilder();
        for (boolean result : results) {
            row.append(result ? 'y' : '.');
        }
        return row.toString();
    }

    static char cast(int target, Object o) {
        try {
            Object same = switch (target) {
                case 0 -> (A) o;
                case 1 -> (I) o;
                case 2 -> (D9) o;
                case 3 -> (Object[]) o;
                case 4 -> (I[]) o;
                case 5 -> (int[]) o;
                default -> (Serializable[]) o;
            };
            return same == o ? 'y' : '?';
        } catch (ClassCastException e) {
            return '.';
        }
    }

    static char store(Object[] array, Object o) {
        array[0] = null;
        try {
            array[0] = o;
            return array[0] == o ? 'y' : '?';
        } catch (ArrayStoreException e) {
            return array[0] == null && e.getMessage().equals(o.getClass().getName()) ? '.' : '?';
        }
    }

    public static void main(String[] args) {
        Object[] values = {
            null, new Object(), new A(), new B(), new Leaf(), new D7(), new D10(), "text",
            new Object[1], new A[1], new Leaf[1], new J[1], new K[1], new Object[1][], new B[1][],
            new Cloneable[1], new int[1], new byte[1], new boolean[1], new int[1][], new int[1][][],
        };
        for (Object value : values) {
            StringBuilder row = new StringBuilder(tests(value)).append(' ');
            for (int target = 0; target < 7; target++) {
                row.append(cast(target, value));
            }
            row.append(' ');
            for (Object array : values) {
                if (array instanceof Object[] references) {
                    row.append(store(references, value));
                }
            }
            System.out.println(row.append(' ').append(value == null ? null : value.getClass()));
        }
        try {
            System.out.println((B) values[2]);
        } catch (ClassCastException e) {
            System.out.println(e.getMessage()
                .startsWith("class Casts$A cannot be cast to class Casts$B"));
        }
        try {
            ((Object[]) values[9])[1] = "the index is checked first";
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println(e.getMessage());
        }
    }
}
