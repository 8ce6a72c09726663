package java.util.zip;

import java.util.Objects;

final class Ranges {
  private Ranges() {}

  /** The end of a range of an array, which must lie within it. */
  static int end(byte[] bytes, int from, int count) {
    try {
      return Objects.checkFromIndexSize(from, count, bytes.length) + count;
    } catch (IndexOutOfBoundsException outside) {
      throw new ArrayIndexOutOfBoundsException(outside.getMessage());
    }
  }
}
