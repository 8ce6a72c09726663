// Handlers, finally, try-with-resources, and the exceptions that instructions raise.
// releases: 7 8 11
public class Exceptions {
    static class Failure extends Exception {
        Failure(String message) { super(message); }
    }

    static class Resource implements AutoCloseable {
        final String name;
        Resource(String name) { this.name = name; }
        public void close() throws Failure {
            System.out.println("closing " + name);
            throw new Failure("close " + name);
        }
    }

    int field;
    long wideField;

    static void raise(int kind) throws Failure {
        switch (kind) {
            case 0: throw new Failure("checked");
            case 1: throw new IllegalStateException("state");
            case 2: throw new NumberFormatException("subclass");
            case 3: throw new AssertionError("error");
        }
    }

    static long deep(int depth, int kind) throws Failure {
        if (depth == 0) {
            raise(kind);
            return 1;
        }
        try {
            return (1L << 40) + deep(depth - 1, kind);
        } catch (ArithmeticException unrelated) {
            return -1;
        }
    }

    static String select(int kind) {
        String path = "try";
        try {
            try {
                path += deep(40, kind);
            } catch (IllegalArgumentException | Failure e) {
                path += " inner " + e.getMessage();
            } finally {
                path += " finally";
            }
        } catch (RuntimeException e) {
            path += " outer " + e.getMessage();
        } catch (Throwable e) {
            path += " any " + e;
        }
        return path;
    }

    @SuppressWarnings("finally")
    static int overridden(int form) {
        int value = 1;
        for (int round = 0; round < 2; round++) {
            try {
                if (form % 2 == 0) {
                    return value;
                }
                throw new IllegalStateException();
            } finally {
                value += 10;
                if (form == 1) return value;
                if (form == 2) continue;
                if (form == 3) break;
            }
        }
        return -value;
    }

    // The handler sees each local as it was when the instruction failed.
    static void localsAtTheFault(int[] array, int zero) {
        int a = 1;
        long b = 2;
        Object c = "old";
        try {
            a = 10;
            b = 20;
            c = "new";
            a = array[a++];
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println(a + " " + b + " " + c);
        }
        try {
            b = b / zero;
        } catch (ArithmeticException e) {
            System.out.println(b);
        }
        try {
            c = (Integer) c;
        } catch (ClassCastException e) {
            System.out.println(c);
        }
    }

    static void onNull(int form, Exceptions object, int[] array, RuntimeException thrown) {
        switch (form) {
            case 0: form = object.field; break;
            case 1: object.wideField = 1; break;
            case 2: form = array.length; break;
            case 3: form = array[-1]; break;
            case 4: array[0] = 1 / (form - 4); break;
            case 5: throw thrown;
            case 6: synchronized (object) { form++; } break;
            case 7: form = (Integer) (Object) object; break;
            case 8: array.clone(); break;
            case 9: throw null;
        }
    }

    static void resources() {
        try (Resource a = new Resource("a"); Resource none = null; Resource b = new Resource("b")) {
            throw new IllegalStateException("body", new Failure("cause"));
        } catch (Exception e) {
            System.out.println(e + ", from " + e.getCause());
            for (Throwable suppressed : e.getSuppressed()) {
                System.out.println("suppressed " + suppressed);
            }
        }
    }

    public static void main(String[] args) {
        for (int kind = 0; kind < 5; kind++) {
            System.out.println(select(kind));
        }
        for (int form = 0; form < 4; form++) {
            System.out.println(overridden(form));
        }
        localsAtTheFault(new int[1], 0);
        for (int form = 0; form < 10; form++) {
            try {
                onNull(form, null, null, null);
                System.out.println(form + " passed");
            } catch (RuntimeException e) {
                System.out.println(form + " " + e.getClass().getName());
            }
        }
        resources();
    }
}
