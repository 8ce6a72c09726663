// Frames have their class, method, file and line, and the machine's own frames do not show.
// stderr: same
public class StackTraces {
    static class Custom extends RuntimeException {
        Custom(String message, Throwable cause) { super(message, cause); }
    }

    static class Built {
        int field = fail(0);
    }

    static class Broken {
        static int value = fail(1);
    }

    interface Defaulted {
        default void run() { fail(2); }
    }

    static int fail(int depth) {
        if (depth == 0) {
            throw new Custom("bottom", null);
        }
        return fail(depth - 1)
            + 1;
    }

    static void trap(int form, int[] ints, Object[] strings) {
        switch (form) {
            case 0 -> ints[0] = 1
                / form;
            case 1 -> ints[0] = ints[
                form];
            case 2 -> ((String) strings[0]).length();
            case 3 -> strings[0] = ints;
            case 4 -> ints = (int[]) (Object) strings;
            case 5 -> ints = new int[-form];
            case 6 -> strings = new int[1][-form];
            case 7 -> new Built();
            case 8 -> ints[0] = Broken.value;
            case 9 -> new Defaulted() {}.run();
            case 10 -> ((Runnable) () -> fail(0)).run();
            default -> ((java.util.function.IntUnaryOperator) StackTraces::fail).applyAsInt(0);
        }
    }

    static void show(Throwable thrown) {
        System.out.println(thrown.getClass().getName());
        for (StackTraceElement frame : thrown.getStackTrace()) {
            System.out.println("  " + frame.getClassName() + " " + frame.getMethodName() + " "
                + frame.getFileName() + " " + frame.getLineNumber());
        }
        if (thrown.getCause() != null) {
            show(thrown.getCause());
        }
    }

    static Throwable made(int depth) {
        return depth == 0 ? new Throwable() : made(depth - 1);
    }

    public static void main(String[] args) {
        for (int form = 0; form < 12; form++) {
            try {
                trap(form, new int[1], new String[1]);
            } catch (RuntimeException | Error e) {
                System.gc();
                show(e);
            }
        }
        Throwable early = made(100);
        System.out.println(early.getStackTrace().length);
        show(early.fillInStackTrace());
        try {
            fail(2);
        } catch (Custom e) {
            Custom outer = new Custom("top", e);
            outer.addSuppressed(made(1));
            outer.printStackTrace(System.out);
            throw outer;
        }
    }
}
