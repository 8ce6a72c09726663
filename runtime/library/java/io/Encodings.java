package java.io;

import java.nio.charset.Charset;
import java.util.Objects;

/** Charsets, as the streams' constructors look them up. */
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
}
