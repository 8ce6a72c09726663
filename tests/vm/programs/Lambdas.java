// Lambdas: what they capture, and the interfaces that their classes implement.
// releases: 8 11 17
import java.io.Serializable;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

public class Lambdas {
    interface Marker { default String mark() { return "marked"; } }
    interface Wide { double mix(long a, int b, double c, Object d, float e); }
    interface Throwing { void run() throws Exception; }
    interface Generic<T> { T convert(T value); }
    interface Textual { String convert(String value); }
    interface Both extends Generic<String>, Textual {}
    interface Loose { Object make(); }
    interface Tight { String make(); }
    interface Covariant extends Loose, Tight {}
    interface Announced {
        Object NOTE = announce();
        void run();
        default Supplier<String> later() { return () -> "from " + (this instanceof Announced); }
        static IntSupplier constant() { return () -> 11; }
    }

    static Object announce() {
        System.out.println("Announced is initialised");
        return null;
    }

    static IntUnaryOperator factorial = n -> n == 0 ? 1 : n * Lambdas.factorial.applyAsInt(n - 1);
    private int count;
    final IntSupplier next = () -> ++count;

    static class Child extends Lambdas {
        private int count = 1000;
        Supplier<String> describe() { return () -> super.toString() + count; }
    }

    public String toString() { return "Lambdas"; }

    static Runnable stateless() { return () -> {}; }

    static void captures(boolean z, byte b, char c, short s, int i, long l, float f, double d) {
        int[] cell = {0};
        Supplier<String> all = () -> "" + z + b + c + s + i + l + f + d + cell[0]++;
        Wide wide = (p, q, r, object, t) -> p + q + r + object.hashCode() + t + l + d + b;
        System.gc();
        System.out.println(all.get() + " " + all.get() + " " + wide.mix(1L << 33, 2, .5, 7, 1.25f));
        Function<Integer, Function<Long, Supplier<String>>> curried =
            x -> y -> () -> c + ":" + x * y;
        System.out.println(curried.apply(6).apply(7L).get());
    }

    @SuppressWarnings({"rawtypes", "unchecked"})
    static void interfaces() {
        Object marked = (Runnable & Marker) () -> System.out.println("ran");
        ((Runnable) marked).run();
        System.out.println(((Marker) marked).mark() + " " + (marked instanceof Serializable));
        Object serial = (IntSupplier & Serializable) () -> 5;
        System.out.println(((IntSupplier) serial).getAsInt() + " "
            + (serial instanceof Serializable));
        Both both = value -> value + "!";
        System.out.println(((Generic<String>) both).convert("a") + ((Textual) both).convert("b"));
        Covariant covariant = () -> "made";
        System.out.println(((Loose) covariant).make() + " " + ((Tight) covariant).make());
        Generic<String> ignoring = value -> "ignored";
        try {
            ((Generic) ignoring).convert(1);
        } catch (ClassCastException e) {
            System.out.println("the argument is cast");
        }
        System.out.println("before");
        Announced announced = () -> {};
        System.out.println(announced.later().get() + " " + Announced.constant().getAsInt());
    }

    public static void main(String[] args) {
        captures(true, (byte) -1, 'c', (short) -300, 4, -5L << 40, 0.5f, 1e-3);
        interfaces();
        Child child = new Child();
        System.out.println(child.next.getAsInt() + child.next.getAsInt() + child.describe().get());
        System.out.println(factorial.applyAsInt(10) + " " + (stateless() == stateless()));
        IntSupplier[] each = new IntSupplier[3];
        for (int i = 0; i < each.length; i++) {
            int own = i;
            each[i] = () -> own * own;
        }
        System.out.println(each[1].getAsInt() + each[2].getAsInt() + " " + each[0].equals(each[1])
            + " " + (each[0].getClass() == each[1].getClass()));
        Throwing throwing = () -> { throw new Exception("checked"); };
        try {
            throwing.run();
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
