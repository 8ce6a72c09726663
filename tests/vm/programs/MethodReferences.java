// Method references of every kind, with the conversions of their arguments and results.
// releases: 8 11
import java.util.function.*;

public class MethodReferences {
    interface Named { String name(); default String loud() { return name() + "!"; } }
    interface Widening { double apply(byte a, char b, int c, long d, float e); }
    interface Boxes {
        Object apply(Boolean z, Byte b, Character c, Short s, Integer i, Long l, Float f, Double d);
    }
    interface Primitives {
        Object apply(boolean z, byte b, char c, short s, int i, long l, float f, double d);
    }
    interface ToChar { char get(); }

    static class Animal implements Named {
        final String name;
        Animal() { this("anonymous"); }
        private Animal(String name) { this.name = name; }
        Animal(long first, String... rest) { this(first + "/" + rest.length); }
        public String name() { return name; }
        private String secret() { return "secret " + name; }
    }

    static class Dog extends Animal {
        public String name() { return "dog"; }
        Supplier<String> parent() { return super::name; }
    }

    static class Lazy {
        static { System.out.println("Lazy is initialised"); }
        static int get() { return 1; }
    }
    static class LazyInstance {
        static { System.out.println("LazyInstance is initialised"); }
    }

    class Inner {
        public String toString() { return "inner of " + label; }
    }

    String label = "outer";

    static long twice(long value) { return 2 * value; }
    static char letter() { return 'x'; }
    static <T> T same(T value) { return value; }
    static int count(Object... values) { return values.length; }
    static float widened(int a, long b, float c, double d, double e) {
        return (float) (a + b + c + d + e);
    }
    static String join(boolean z, byte b, char c, short s, int i, long l, float f, double d) {
        return z + " " + b + " " + c + " " + s + " " + i + " " + l + " " + f + " " + d;
    }
    static String classes(Object z, Number b, Object c, Short s, Comparable<?> i, Long l, Object f,
            Object d) {
        String names = "";
        for (Object box : new Object[] {z, b, c, s, i, l, f, d}) {
            names += box.getClass().getSimpleName() + "=" + box + " ";
        }
        return names;
    }

    static void show(Object value) { System.out.println(value); }

    static void kinds() {
        Animal dog = new Dog();
        show(((Supplier<String>) dog::name).get());
        show(((Function<Animal, String>) Animal::name).apply(dog));
        show(((Function<Dog, String>) Named::loud).apply(new Dog()));
        show(((Function<Animal, String>) Animal::secret).apply(dog));
        show(new Dog().parent().get());
        show(((Function<Named, Boolean>) dog::equals).apply(dog));
        show(((Function<CharSequence, String>) CharSequence::toString).apply("sequence"));
        show(((BiFunction<String, Integer, Character>) String::charAt).apply("abc", 1));
        show(((Supplier<Animal>) Animal::new).get().name());
        show(((Function<String, Named>) Animal::new).apply("cat").name());
        show(((BiFunction<Integer, String, Animal>) Animal::new).apply(4, "x").name());
        show(((IntFunction<long[][]>) long[][]::new).apply(3).length);
        show(((UnaryOperator<int[]>) int[]::clone).apply(new int[] {8})[0]);
        show(((Predicate<Object>) String.class::isInstance).test("s"));
        show(((BiFunction<String, Long, Integer>) MethodReferences::count).apply("a", 1L));
        show(new MethodReferences().inner().get());
    }

    Supplier<Inner> inner() { return Inner::new; }

    static void conversions() {
        show(((Function<Integer, Object>) MethodReferences::twice).apply(Integer.MAX_VALUE));
        show(((Function<Character, Long>) MethodReferences::twice).apply('a'));
        show(((IntToDoubleFunction) MethodReferences::twice).applyAsDouble(-4));
        show(((LongSupplier) MethodReferences::letter).getAsLong());
        show(((IntToLongFunction) MethodReferences::<Integer>same).applyAsLong(-9));
        show(((DoubleUnaryOperator) MethodReferences::same).applyAsDouble(2.5));
        show(((Predicate<Boolean>) MethodReferences::same).test(true));
        Supplier<Character> boxed = MethodReferences::letter;
        show(((ToChar) boxed::get).get());
        ((LongConsumer) MethodReferences::twice).accept(1);
        ((Runnable) Animal::new).run();
        show(((Widening) MethodReferences::widened).apply((byte) -1, '\uffff', 3, 4, 0.5f));
        show(((Boxes) MethodReferences::join)
            .apply(true, (byte) -1, 'c', (short) 2, 3, 4L, 5f, 6d));
        show(((Primitives) MethodReferences::classes)
            .apply(true, (byte) -1, 'c', (short) 2, 3, 4, 5, 6));
    }

    @SuppressWarnings({"rawtypes", "unchecked"})
    static void failures(Animal none) {
        Function<Integer, Long> unboxing = MethodReferences::twice;
        Runnable[] attempts = {
            () -> unboxing.apply(null),
            () -> ((Function) unboxing).apply(1L),
            () -> show(((Supplier<String>) none::name) != null),
            () -> ((Function<Animal, String>) Animal::name).apply(null),
            () -> ((IntFunction<int[]>) int[]::new).apply(-1),
        };
        for (Runnable attempt : attempts) {
            try {
                attempt.run();
            } catch (RuntimeException e) {
                show(e.getClass().getName());
            }
        }
    }

    public static void main(String[] args) {
        kinds();
        conversions();
        failures(null);
        IntSupplier lazy = Lazy::get;
        Supplier<Object> lazyInstance = LazyInstance::new;
        show("references made");
        show(lazy.getAsInt() + " " + (lazyInstance.get() != lazyInstance.get()));
    }
}
