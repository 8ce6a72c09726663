package java.io;

/** A buffer starts small, and reaches the size that was asked for only when it is needed. */
final class Buffers {
  static final int USUAL_SIZE = 8192;
  private static final int FIRST_SIZE = 512;

  private Buffers() {}

  static int firstSize(int size) {
    if (size <= 0) {
      throw new IllegalArgumentException("Buffer size <= 0");
    }
    return Math.min(size, FIRST_SIZE);
  }

  static int nextSize(int length, int needed, int most) {
    return (int) Math.min(Math.max(2L * length, needed), most);
  }

  static <T> T open(T stream) throws IOException {
    if (stream == null) {
      throw new IOException("Stream closed");
    }
    return stream;
  }
}
