package sde.internal;

/**
 * The machine's native methods for objects, memory and the platform. Only the library may use this
 * package, and its natives trust their arguments unless they say otherwise.
 */
public final class Vm {
  /** The functions of {@link #math}. The order is that of platform.function. */
  public static final int SIN = 0, COS = 1, TAN = 2, ASIN = 3, ACOS = 4, ATAN = 5, ATAN2 = 6,
      SINH = 7, COSH = 8, TANH = 9, EXP = 10, EXPM1 = 11, LOG = 12, LOG10 = 13, LOG1P = 14,
      POW = 15, CBRT = 16, HYPOT = 17, FLOOR = 18, CEIL = 19, RINT = 20, REMAINDER = 21;

  private Vm() {}

  public static native int identityHash(Object object);

  /** A zeroed instance, on which no constructor has run. */
  public static native Object newInstance(int type);

  /** Checks the length. The type is the array's own. */
  public static native Object newArray(int type, int length);

  /** Copies every field between two instances of one class. */
  static native void copyFields(Object from, Object to);

  /** Stores the low bits of a value in a range of an array of primitives. */
  public static native void fill(Object array, int from, int to, long bits);

  /** The index in {@code a}, below {@code to}, where two like arrays first differ; else to. */
  public static native int mismatch(Object a, int from, int to, Object b, int bFrom);

  /** Folds a range into {@code hash}, as String.hashCode does. */
  public static native int hashChars(char[] chars, int from, int to, int hash);

  /** The first index of a character in a range; else {@code to}. */
  public static native int findChar(char[] chars, int from, int to, int wanted);

  /** Copies characters to bytes while they are ASCII, and returns the index where it stopped. */
  public static native int narrow(char[] chars, int from, int to, byte[] bytes, int at);

  /** Copies bytes to characters while they are ASCII, and returns the index where it stopped. */
  public static native int widen(byte[] bytes, int from, int to, char[] chars, int at);

  /** The C library's function; {@code y} is for those of two arguments. */
  public static native double math(int function, double x, double y);

  /** Writes to standard output (1) or standard error (2), unbuffered. False if that failed. */
  public static native boolean write(int stream, byte[] bytes, int from, int count);

  /** Names an uncaught throwable's class on standard error, without using the heap. */
  public static native void writeFailure(Throwable thrown);

  /** Reads standard input. Returns the count, 0 at its end, or -1 if that failed. */
  public static native int read(byte[] bytes, int from, int count);

  public static native long nanoTime();

  public static native long currentTimeMillis();

  /** Returns after a whole collection. */
  public static native void collect();

  public static native long heapBytes();

  public static native long usedBytes();

  /** Stops every thread at once. */
  public static native void halt(int status);

  /** A static cell of the machine. */
  static native Object root(int cell);

  /** Fills the cell if it is still empty, and returns what it then holds. */
  static native Object claimRoot(int cell, Object value);

  static native void clearRoot(int cell);

  /** Calls a method of at most two references, which returns nothing. */
  static native void invoke(int method, Object first, Object second);

  /** Calls a static method without parameters, which returns a reference. */
  static native Object invokeForObject(int method);

  /** The work of Object.clone, which has checked for Cloneable. */
  public static Object copyOf(Object original) {
    int type = Types.of(original);
    if (Types.component(type) == 0) {
      Object copy = newInstance(type);
      copyFields(original, copy);
      return copy;
    }
    int length = lengthOf(original);
    Object copy = newArray(type, length);
    System.arraycopy(original, 0, copy, 0, length);
    return copy;
  }

  public static native int lengthOf(Object array);
}
