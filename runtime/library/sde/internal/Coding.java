package sde.internal;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.Arrays;

/** The three encodings. Each is known by its greatest code point. */
public final class Coding {
  public static final int US_ASCII = 0x7F, ISO_8859_1 = 0xFF, UTF_8 = 0x10FFFF;

  private static final char REPLACEMENT = 0xFFFD;

  private Coding() {}

  public static int of(Charset charset) {
    return Charset.codingOf(charset);
  }

  public static int named(String name) throws UnsupportedEncodingException {
    return of(charset(name));
  }

  public static Charset charset(String name) throws UnsupportedEncodingException {
    if (name == null) {
      throw new NullPointerException();
    }
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException unknown) {
      throw new UnsupportedEncodingException(name);
    }
  }

  /** What cannot be encoded becomes a question mark. */
  public static byte[] encode(int coding, char[] chars) {
    byte[] bytes = new byte[chars.length];
    int at = Vm.narrow(chars, 0, chars.length, bytes, 0);
    if (at == chars.length) {
      return bytes;
    }
    if (coding == UTF_8) {
      bytes = Arrays.copyOf(bytes, mostBytes(chars));
    }
    int count = at;
    while (at < chars.length) {
      int point = chars[at++];
      if (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE) {
        point = Character.codePointAt(chars, at - 1);
        at += Character.charCount(point) - 1;
        point = point > Character.MAX_VALUE ? point : '?';
      }
      if (coding == UTF_8 && point > US_ASCII) {
        count = putSequence(point, bytes, count);
      } else {
        bytes[count++] = (byte) (point > coding ? '?' : point);
      }
    }
    return count == bytes.length ? bytes : Arrays.copyOf(bytes, count);
  }

  private static int mostBytes(char[] chars) {
    long count = chars.length;
    for (char unit : chars) {
      count += unit < 0x80 ? 0 : unit < 0x800 ? 1 : 2;
    }
    return (int) Math.min(count, Integer.MAX_VALUE);
  }

  /** Stores two bytes or more, and returns the index after them. */
  public static int putSequence(int point, byte[] bytes, int at) {
    int following = point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
    bytes[at++] = (byte) (0xFF80 >> following | point >> 6 * following);
    while (--following >= 0) {
      bytes[at++] = (byte) (0x80 | point >> 6 * following & 0x3F);
    }
    return at;
  }

  /** The range must lie within the array. What is malformed becomes U+FFFD. */
  public static char[] decode(int coding, byte[] bytes, int from, int to) {
    char[] chars = new char[to - from];
    int at = Vm.widen(bytes, from, to, chars, 0);
    if (coding == UTF_8 && at < to) {
      return Arrays.copyOf(chars, decodeSequences(bytes, at, to, chars, at - from));
    }
    for (; at < to; at++) {
      int point = bytes[at] & 0xFF;
      chars[at - from] = point > coding ? REPLACEMENT : (char) point;
    }
    return chars;
  }

  /** One replacement stands for the longest start of a sequence. Returns the new count. */
  private static int decodeSequences(byte[] bytes, int at, int to, char[] chars, int count) {
    while (at < to) {
      int lead = bytes[at++] & 0xFF;
      if (lead < 0xC2 || lead > 0xF4) {
        chars[count++] = lead < 0x80 ? (char) lead : REPLACEMENT;
        continue;
      }
      int missing = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
      int point = lead & 0x3F >> missing;
      // The second byte's range rules out overlong forms, and code points past the last.
      int least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
      int most = lead == 0xF4 ? 0x8F : 0xBF;
      for (; missing > 0 && at < to; missing--, at++) {
        int next = bytes[at] & 0xFF;
        if (next < least || next > most) {
          break;
        }
        point = point << 6 | next & 0x3F;
        least = 0x80;
        most = 0xBF;
      }
      if (missing > 0 || (point & ~0x7FF) == Character.MIN_SURROGATE) {
        chars[count++] = REPLACEMENT;
      } else if (point <= Character.MAX_VALUE) {
        chars[count++] = (char) point;
      } else {
        count += Character.toChars(point, chars, count);
      }
    }
    return count;
  }
}
