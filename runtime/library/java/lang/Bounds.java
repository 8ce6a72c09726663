package java.lang;

/** Range checks of texts, with the JDK's messages. */
final class Bounds {
  private Bounds() {}

  static RuntimeException badIndex(int index, int length) {
    return new StringIndexOutOfBoundsException(outside("Index " + index, length));
  }

  static RuntimeException badRange(int from, int to, int length) {
    return new StringIndexOutOfBoundsException(outside(range(from, to), length));
  }

  static void checkRange(int from, int to, int length) {
    if (from < 0 || from > to || to > length) {
      throw badRange(from, to, length);
    }
  }

  /** For the methods that throw a plain IndexOutOfBoundsException. */
  static void checkPlainRange(int from, int to, int length) {
    if (from < 0 || from > to || to > length) {
      throw new IndexOutOfBoundsException(outside(range(from, to), length));
    }
  }

  static RuntimeException badCount(int from, int count, int length) {
    return new StringIndexOutOfBoundsException(
        outside("Range [" + from + ", " + from + " + " + count + ")", length));
  }

  static void checkCount(int from, int count, int length) {
    if ((from | count) < 0 || count > length - from) {
      throw badCount(from, count, length);
    }
  }

  private static String range(int from, int to) {
    return "Range [" + from + ", " + to + ")";
  }

  private static String outside(String what, int length) {
    return what + " out of bounds for length " + length;
  }
}
