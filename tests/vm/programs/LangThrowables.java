// Causes, suppression, traces and the constructors of the standard exceptions.
import static probe.Probe.*;

import java.io.*;

public class LangThrowables {
  static class Quiet extends Exception {
    Quiet() { super("quiet", null, false, false); }
  }

  static Exception made(String message, Throwable cause) { return new Exception(message, cause); }

  public static void main(String[] arguments) {
    Exception root = new IllegalStateException("root");
    Throwable[] all = {new Throwable(), new Error(root), new RuntimeException((Throwable) null),
        new AssertionError(root), new AssertionError(1.5), new AssertionError('c'),
        new AssertionError((Object) null), new IndexOutOfBoundsException(3),
        new IndexOutOfBoundsException(1L << 40), new ArrayIndexOutOfBoundsException(4),
        new StringIndexOutOfBoundsException(5), new ExceptionInInitializerError(root),
        new ExceptionInInitializerError("text"), new ClassNotFoundException("a.B"),
        new BootstrapMethodError(root),
        new TypeNotPresentException("T", null), new InternalError(root),
        new EnumConstantNotPresentException(Thread.State.class, "X"), new Quiet()};
    for (Throwable thrown : all) {
      print("made", thrown, thrown.getCause(), thrown.getClass().getSuperclass());
      show("initCause", () -> thrown.initCause(null).getCause());
    }
    show("own cause", () -> root.initCause(root));
    attempt("own suppressor", () -> root.addSuppressed(root));
    attempt("null suppressed", () -> root.addSuppressed(null));
    attempt("null element", () -> root.setStackTrace(new StackTraceElement[1]));

    Exception top = made("top", made("middle", root));
    top.addSuppressed(made("first", made("its cause", null)));
    top.addSuppressed(new Quiet());
    top.getSuppressed()[0].addSuppressed(root);
    root.initCause(top);
    top.printStackTrace(System.out);
    StringWriter text = new StringWriter();
    root.printStackTrace(new PrintWriter(text));
    System.out.print(text);

    Quiet quiet = new Quiet();
    quiet.addSuppressed(root);
    quiet.setStackTrace(root.getStackTrace());
    print("quiet", quiet.getSuppressed().length, quiet.fillInStackTrace().getStackTrace().length);
    top.getStackTrace()[0] = null;
    print("traces", top.getStackTrace(), top.fillInStackTrace().getStackTrace());
    for (int line : new int[] {7, -1, -2}) {
      StackTraceElement element = new StackTraceElement("a.B", "run", "B.java", line);
      print("element", element, element.hashCode(), new StackTraceElement("a.B", "run", null, line),
          element.equals(new StackTraceElement("a.B", "run", "B.java", 7)));
    }
  }
}
