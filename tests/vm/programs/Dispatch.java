// Virtual, interface, default, private, super and bridge calls.
// releases: 11
public class Dispatch {
    interface Named {
        default String name() { return "Named." + secret(); }
        private String secret() { return "secret"; }
        static String describe(Named named) { return "<" + named.name() + ">"; }
    }
    interface Left extends Named {
        default String name() { return "Left"; }
    }
    interface Right extends Named {}
    interface Other {
        default String name() { return "Other"; }
    }
    interface Abstracted extends Left {
        String name();
    }

    static class Plain implements Named {}
    static class Diamond implements Right, Left {}
    static class LaterDefault extends Plain implements Left {}
    static class Chooses implements Left, Other {
        public String name() { return Left.super.name() + "+" + Other.super.name(); }
    }
    static class Unrelated {
        public String name() { return "Unrelated"; }
    }
    static class ClassWins extends Unrelated implements Left {}
    abstract static class Partial implements Abstracted {
        String twice() { return name() + name(); }
    }
    static class Whole extends Partial {
        public String name() { return "Whole"; }
    }
    static class SuperOfDefault extends Diamond {
        public String name() { return "super:" + super.name(); }
    }

    static class Base {
        String field = "Base.field";
        Base() { System.out.println("in the constructor: " + state()); }
        String state() { return "Base"; }
        private String own() { return "Base.own"; }
        static String hidden() { return "Base.hidden"; }
        Object covariant() { return "Base.covariant"; }
        final String callsOwn() { return own(); }
    }
    static class Middle extends Base {}
    static class Derived extends Middle {
        String field = "Derived.field";
        int number = 42;
        String state() { return super.state() + "/" + number; }
        String own() { return "Derived.own"; }
        static String hidden() { return "Derived.hidden"; }
        String covariant() { return "Derived.covariant"; }
    }

    interface Sink<T> { int take(T value); }
    static class TextSink implements Sink<String> {
        public int take(String value) { return value.length(); }
    }

    interface A { int a(); }
    interface B { int b(); }
    interface C { int c(); int a(); }
    interface D extends A, B { int d(); boolean equals(Object other); }
    static class Many implements D, C {
        public int a() { return 1; }
        public int b() { return 2; }
        public int c() { return 3; }
        public int d() { return 4; }
        public int hashCode() { return 99; }
        public String toString() { return "Many"; }
    }
    static class More extends Many implements B {
        public int b() { return 20; }
        public int a() { return 10; }
    }

    double spread(byte b, long l, float f, Object o, double d, char c, short s, boolean z, int i) {
        return b + l + f + o.hashCode() + d + c + s + (z ? 1 : 0) + i;
    }

    @SuppressWarnings({"rawtypes", "unchecked"})
    static void bridges() {
        Sink raw = new TextSink();
        System.out.println(raw.take("four"));
        try {
            raw.take(new Object());
        } catch (ClassCastException e) {
            System.out.println("the bridge casts");
        }
    }

    static void nullReceivers(Base base, Named named) {
        for (int form = 0; form < 5; form++) {
            try {
                System.out.println(form == 0 ? base.state() : form == 1 ? base.own()
                    : form == 2 ? base.callsOwn() : form == 3 ? named.name() : base.hidden());
            } catch (NullPointerException e) {
                System.out.println("null receiver " + form);
            }
        }
    }

    public static void main(String[] args) {
        Named[] all = {
            new Plain(), new Diamond(), new LaterDefault(), new Chooses(), new ClassWins(),
            new Whole(), new SuperOfDefault(), new Right() {},
        };
        for (int round = 0; round < 2; round++) {
            for (Named named : all) {
                System.out.println(Named.describe(named));
            }
        }
        for (Plain plain : new Plain[] {new Plain(), new LaterDefault()}) {
            System.out.println(plain.name());
        }
        System.out.println(new Whole().twice());

        Derived derived = new Derived();
        Base base = derived;
        System.out.println(base.state() + " " + base.own() + " " + base.callsOwn());
        System.out.println(base.field + " " + derived.field + " " + base.covariant());
        System.out.println(Middle.hidden() + " " + Derived.hidden() + " " + derived.own());

        for (Many many : new Many[] {new Many(), new More()}) {
            D d = many;
            C c = many;
            System.out.println(d.a() + " " + d.b() + " " + c.c() + " " + d.d() + " " + c.a());
            System.out.println(d.hashCode() + " " + c.toString() + " " + d.equals(c));
        }
        System.out.println((long) new Dispatch()
            .spread((byte) -1, 1L << 40, 2.5f, new Many(), 0.5, 'x', (short) -300, true, 9));
        bridges();
        nullReceivers(null, null);
    }
}
