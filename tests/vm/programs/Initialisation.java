// When classes and interfaces are initialised, in what order, and what follows a failure.
// releases: 8
public class Initialisation {
    static int note(String event) {
        System.out.println(event);
        return 1;
    }

    interface WithoutDefault { int X = note("WithoutDefault"); }
    interface WithDefault { int Y = note("WithDefault"); default void method() {} }
    interface Between extends WithDefault { int Z = note("Between"); }
    interface Second { int W = note("Second"); default void other() {} }
    static class Base {
        static int inherited = note("Base");
        static final String CONSTANT = "constant";
        int field = note("Base field");
        Base() { note("Base constructor"); }
    }
    static class Derived extends Base implements WithoutDefault, Between, Second {
        static { note("Derived"); }
        { note("Derived block"); }
        Derived(int unused) { this(); note("Derived(int)"); }
        Derived() { note("Derived()"); }
    }
    interface Parent { int P = note("Parent"); default void method() {} }
    interface Child extends Parent { int C = note("Child"); static void call() {} }

    static class ByStore { static long value = note("ByStore"); }
    static class ByCall { static { note("ByCall"); } static void call(int a, long b, String c) {
        note(a + " " + b + " " + c);
    } }

    static class Ping {
        static int early = 5;
        static int value = Pong.value + 1;
        static int late = 7;
    }
    static class Pong { static int value = Ping.early * 10 + Ping.late; }

    static class Root { static int value = Leaf.read() + 1; }
    static class Leaf extends Root {
        static int own = 9;
        static int read() { return own; }
    }

    static class Failing {
        static int value = 1 / (note("Failing") - 1);
        static void call() {}
    }
    static class ChildOfFailing extends Failing { static { note("never"); } }
    static class Fatal {
        static { if (note("Fatal") == 1) throw new AssertionError("not wrapped"); }
    }
    static class Indirect { static Object value = new Fatal(); }

    // Code that ran while its class was being initialised must still see a later failure.
    static class UsedEarly {
        static int value = 3;
        static {
            note("early " + readUsedEarly());
            if (value == 3) throw new IllegalStateException("late");
        }
    }
    static int readUsedEarly() { return UsedEarly.value; }

    static void failures() {
        for (int form = 0; form < 10; form++) {
            try {
                switch (form) {
                    case 0: case 1: note("" + Failing.value); break;
                    case 2: Failing.call(); break;
                    case 3: case 4: new ChildOfFailing(); break;
                    case 5: case 6: note("" + Indirect.value); break;
                    case 7: new Fatal(); break;
                    default: note("" + readUsedEarly());
                }
            } catch (ExceptionInInitializerError e) {
                note(form + " " + e + " from " + e.getCause());
            } catch (Error e) {
                note(form + " " + e);
            }
        }
    }

    static { note("Initialisation"); }

    public static void main(String[] args) {
        Object array = new Derived[1][1];
        note(Base.CONSTANT + " " + Derived.class.getName() + " " + (array instanceof Derived));
        note("inherited " + Derived.inherited);
        new Derived(note("argument"));
        note("interface field " + Derived.X);
        Child.call();
        note("parent " + Child.P);
        ByStore.value = 40L + note("value first");
        ByCall.call(note("arguments first"), ByStore.value, "kept" + ByStore.value);
        note(Ping.value + " " + Pong.value);
        note(Leaf.own + " " + Root.value);
        failures();
    }
}
