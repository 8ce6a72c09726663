package sde.internal;

/** What the machine calls, by name, where an instruction needs more than it does by itself. */
final class Traps {
  /** Thrown when there is no room to make an error. */
  private static OutOfMemoryError spare;

  private Traps() {}

  static void initialize(int type) {
    Types.initialize(type);
  }

  static void stringConstant(int cell, int symbol) {
    Vm.claimRoot(cell, Literals.intern(Types.text(symbol)));
  }

  static void classConstant(int cell, int type) {
    Types.mirror(type);
  }

  static Object newArrays(int[] lengths, int type) {
    for (int length : lengths) {
      if (length < 0) {
        negativeLength(length, 0);
      }
    }
    return newArraysFrom(lengths, 0, type);
  }

  private static Object newArraysFrom(int[] lengths, int level, int type) {
    Object array = Vm.newArray(type, lengths[level]);
    if (level + 1 < lengths.length) {
      Object[] rows = (Object[]) array;
      for (int index = 0; index < rows.length; index++) {
        rows[index] = newArraysFrom(lengths, level + 1, Types.component(type));
      }
    }
    return array;
  }

  static void runTask(Task task) {
    task.run();
    end();
  }

  /** The whole life of the thread of a host's call. */
  static void runCall(int type, boolean returnsObject) {
    try {
      if (spare == null) {
        spare = new OutOfMemoryError("Java heap space");
        spare.setStackTrace(new StackTraceElement[0]);
        keepSpare(spare);
      }
      Types.initialize(type);
      if (returnsObject) {
        returned(0, callForObject());
      } else {
        returned(callForPrimitive(), null);
      }
    } catch (Throwable thrown) {
      threw(thrown);
    }
    Task task = Task.current();
    if (task != null) {
      task.finish();
    }
    end();
  }

  /** The first frame of a thread has no caller to return to. */
  private static native void end();

  private static native void keepSpare(Throwable error);

  private static native long callForPrimitive();

  private static native Object callForObject();

  private static native void returned(long bits, Object object);

  private static native void threw(Throwable thrown);

  static void throwNew(String message, int type, int constructor) throws Throwable {
    Types.initialize(type);
    Object thrown = Vm.newInstance(type);
    Vm.invoke(constructor, thrown, message);
    throw (Throwable) thrown;
  }

  static void nullPointer(int unused, int alsoUnused) {
    throw new NullPointerException();
  }

  static void divisionByZero(int unused, int alsoUnused) {
    throw new ArithmeticException("/ by zero");
  }

  static void arrayIndex(int index, int length) {
    throw new ArrayIndexOutOfBoundsException(outOfBounds(index, length));
  }

  static void stringIndex(int index, int length) {
    throw new StringIndexOutOfBoundsException(outOfBounds(index, length));
  }

  private static String outOfBounds(int index, int length) {
    return "Index " + index + " out of bounds for length " + length;
  }

  static void negativeLength(int length, int unused) {
    throw new NegativeArraySizeException(Integer.toString(length));
  }

  static void badCast(int from, int to) {
    throw new ClassCastException(
        "class " + Types.name(from) + " cannot be cast to class " + Types.name(to));
  }

  static void badStore(int type, int unused) {
    throw new ArrayStoreException(Types.name(type));
  }

  static void notOwner(int unused, int alsoUnused) {
    throw new IllegalMonitorStateException("current thread is not owner");
  }

  static void stackOverflow(int unused, int alsoUnused) {
    throw new StackOverflowError();
  }

  static void outOfMemory(int message, int unused) {
    throw new OutOfMemoryError(message == 0 ? "Java heap space" : Types.text(message));
  }

  static void outOfRecords(int unused, int alsoUnused) {
    throw new OutOfMemoryError("no room for classes, stacks or monitors");
  }

  static void badCopy(Object from, int fromIndex, Object to, int toIndex, int count) {
    throw Copies.failure(from, fromIndex, to, toIndex, count);
  }

  static void noClass(int message, int unused) {
    String name = Types.text(message);
    NoClassDefFoundError error = new NoClassDefFoundError(name);
    error.initCause(new ClassNotFoundException(name.replace('/', '.')));
    throw error;
  }

  static void wrongName(int message, int unused) {
    throw new NoClassDefFoundError(Types.text(message));
  }

  static void badFormat(int message, int unused) {
    throw new ClassFormatError(Types.text(message));
  }

  static void badVersion(int message, int unused) {
    throw new UnsupportedClassVersionError(Types.text(message));
  }

  static void circularity(int message, int unused) {
    throw new ClassCircularityError(Types.text(message));
  }

  static void unverifiable(int message, int unused) {
    throw new VerifyError(Types.text(message));
  }

  static void incompatible(int message, int unused) {
    throw new IncompatibleClassChangeError(Types.text(message));
  }

  static void noField(int message, int unused) {
    throw new NoSuchFieldError(Types.text(message));
  }

  static void noMethod(int message, int unused) {
    throw new NoSuchMethodError(Types.text(message));
  }

  static void inaccessible(int message, int unused) {
    throw new IllegalAccessError(Types.text(message));
  }

  static void abstractClass(int message, int unused) {
    throw new InstantiationError(Types.text(message));
  }

  static void abstractMethod(int message, int unused) {
    throw new AbstractMethodError(Types.text(message));
  }

  static void noNative(int message, int unused) {
    throw new UnsatisfiedLinkError(Types.text(message));
  }

  static void noBootstrap(int message, int unused) {
    throw new BootstrapMethodError(Types.text(message));
  }

  static void pastLimit(int message, int unused) {
    throw new LinkageError(Types.text(message));
  }
}
