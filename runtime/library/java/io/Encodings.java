package java.io;

import java.nio.charset.Charset;
import java.util.Objects;

/** What the streams share about charsets. */
final class Encodings {
  private Encodings() {}

  static Charset named(String name) throws UnsupportedEncodingException {
    Objects.requireNonNull(name, "charsetName");
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException unknown) {
      throw new UnsupportedEncodingException(name);
    }
  }

  /** Stores a lead byte of UTF-8 and so many more, and returns the index after them. */
  static int putSequence(int point, int more, byte[] bytes, int at) {
    bytes[at++] = (byte) (more == 0 ? point : 0xFF80 >> more | point >> 6 * more);
    while (more-- > 0) {
      bytes[at++] = (byte) (0x80 | point >> 6 * more & 0x3F);
    }
    return at;
  }
}
