package java.util;

import java.io.Serializable;
import sde.internal.Vm;

public class BitSet implements Cloneable, Serializable {
  private static final int SET = 0, CLEAR = 1, FLIP = 2;

  private long[] words;

  /** Every word from here on is zero. Those below may be too, until {@link #trimmed} looks. */
  private int used;

  public BitSet() { words = new long[1]; }

  public BitSet(int bits) {
    if (bits < 0) {
      throw new NegativeArraySizeException("nbits < 0: " + bits);
    }
    words = new long[(bits + 63) >>> 6];
  }

  public static BitSet valueOf(long[] words) {
    BitSet set = new BitSet(0);
    set.words = words;
    set.used = words.length;
    set.words = set.toLongArray();
    return set;
  }

  public static BitSet valueOf(byte[] bytes) {
    long[] words = new long[(bytes.length + 7) >>> 3];
    for (int at = 0; at < bytes.length; at++) {
      words[at >> 3] |= (bytes[at] & 0xFFL) << 8 * at;
    }
    return valueOf(words);
  }

  public long[] toLongArray() { return Arrays.copyOf(words, trimmed()); }

  public byte[] toByteArray() {
    byte[] bytes = new byte[(length() + 7) >>> 3];
    for (int at = 0; at < bytes.length; at++) {
      bytes[at] = (byte) (words[at >> 3] >> 8 * at);
    }
    return bytes;
  }

  private int trimmed() {
    while (used > 0 && words[used - 1] == 0) {
      used--;
    }
    return used;
  }

  private void use(int count) {
    if (count > words.length) {
      words = Arrays.copyOf(words, Math.max(count, 2 * words.length));
    }
    used = Math.max(used, count);
  }

  private static RuntimeException negative(String name, int index) {
    return new IndexOutOfBoundsException(name + " < 0: " + index);
  }

  private static void checkRange(int from, int to) {
    if (from < 0 || to < 0) {
      throw from < 0 ? negative("fromIndex", from) : negative("toIndex", to);
    }
    if (from > to) {
      throw new IndexOutOfBoundsException("fromIndex: " + from + " > toIndex: " + to);
    }
  }

  public boolean get(int bit) {
    if (bit < 0) {
      throw negative("bitIndex", bit);
    }
    int at = bit >> 6;
    return at < used && ((int) (words[at] >> bit) & 1) != 0;
  }

  public void set(int bit) {
    if (bit < 0) {
      throw negative("bitIndex", bit);
    }
    int at = bit >> 6;
    if (at >= used) {
      use(at + 1);
    }
    words[at] |= 1L << bit;
  }

  public void clear(int bit) {
    if (bit < 0) {
      throw negative("bitIndex", bit);
    }
    if (bit >> 6 < used) {
      words[bit >> 6] &= ~(1L << bit);
    }
  }

  public void set(int bit, boolean value) {
    if (value) {
      set(bit);
    } else {
      clear(bit);
    }
  }

  public void flip(int bit) { set(bit, !get(bit)); }
  public void set(int from, int to) { change(from, to, SET); }
  public void set(int from, int to, boolean value) { change(from, to, value ? SET : CLEAR); }
  public void clear(int from, int to) { change(from, to, CLEAR); }
  public void flip(int from, int to) { change(from, to, FLIP); }

  public void clear() {
    Arrays.fill(words, 0, used, 0);
    used = 0;
  }

  private void change(int from, int to, int how) {
    checkRange(from, to);
    if (how == CLEAR) {
      to = Math.min(to, length());
    }
    if (from >= to) {
      return;
    }
    int last = (to - 1) >> 6;
    use(last + 1);
    long mask = -1L << from;
    for (int at = from >> 6; at <= last; at++, mask = -1L) {
      if (at == last) {
        mask &= -1L >>> -to;
      }
      words[at] = how == SET ? words[at] | mask
          : how == CLEAR     ? words[at] & ~mask
                             : words[at] ^ mask;
    }
  }

  public BitSet get(int from, int to) {
    checkRange(from, to);
    BitSet part = new BitSet(Math.max(0, Math.min(to, length()) - from));
    for (int bit = nextSetBit(from); bit >= 0 && bit < to; bit = nextSetBit(bit + 1)) {
      part.set(bit - from);
    }
    return part;
  }

  public int nextSetBit(int from) { return next(from, 0); }
  public int nextClearBit(int from) { return next(from, -1L); }
  public int previousSetBit(int from) { return previous(from, 0); }
  public int previousClearBit(int from) { return previous(from, -1L); }

  /** The first bit that is set once its word is inverted by the mask. */
  private int next(int from, long inversion) {
    if (from < 0) {
      throw negative("fromIndex", from);
    }
    long mask = -1L << from;
    for (int at = from >> 6; at < used; at++, mask = -1L) {
      long word = (words[at] ^ inversion) & mask;
      if (word != 0) {
        return at << 6 | Long.numberOfTrailingZeros(word);
      }
    }
    return inversion == 0 ? -1 : Math.max(from, used << 6);
  }

  private int previous(int from, long inversion) {
    if (from < -1) {
      throw new IndexOutOfBoundsException("fromIndex < -1: " + from);
    }
    if (from >> 6 >= used) {
      return inversion == 0 ? length() - 1 : from;
    }
    long mask = -1L >>> ~from;
    for (int at = from >> 6; at >= 0; at--, mask = -1L) {
      long word = (words[at] ^ inversion) & mask;
      if (word != 0) {
        return at << 6 | 63 - Long.numberOfLeadingZeros(word);
      }
    }
    return -1;
  }

  public int length() {
    return trimmed() == 0 ? 0 : 64 * used - Long.numberOfLeadingZeros(words[used - 1]);
  }
  public int size() { return 64 * words.length; }
  public boolean isEmpty() { return trimmed() == 0; }

  public int cardinality() {
    int count = 0;
    for (int at = 0; at < used; at++) {
      count += Long.bitCount(words[at]);
    }
    return count;
  }

  public boolean intersects(BitSet other) {
    for (int at = Math.min(used, other.used) - 1; at >= 0; at--) {
      if ((words[at] & other.words[at]) != 0) {
        return true;
      }
    }
    return false;
  }

  public void and(BitSet other) {
    for (int at = 0; at < used; at++) {
      words[at] &= at < other.used ? other.words[at] : 0;
    }
  }

  public void andNot(BitSet other) {
    for (int at = Math.min(used, other.used) - 1; at >= 0; at--) {
      words[at] &= ~other.words[at];
    }
  }

  public void or(BitSet other) {
    use(other.trimmed());
    for (int at = 0; at < other.used; at++) {
      words[at] |= other.words[at];
    }
  }

  public void xor(BitSet other) {
    use(other.trimmed());
    for (int at = 0; at < other.used; at++) {
      words[at] ^= other.words[at];
    }
  }

  public boolean equals(Object object) {
    return object instanceof BitSet other && trimmed() == other.trimmed()
        && Vm.mismatch(words, 0, used, other.words, 0) == used;
  }

  public int hashCode() {
    long hash = 1234;
    for (int at = 0; at < used; at++) {
      hash ^= words[at] * (at + 1);
    }
    return Long.hashCode(hash);
  }

  public Object clone() {
    BitSet copy = (BitSet) Vm.copyOf(this);
    copy.words = words.clone();
    return copy;
  }

  public String toString() {
    StringJoiner text = new StringJoiner(", ", "{", "}");
    for (int bit = nextSetBit(0); bit >= 0;
        bit = bit == Integer.MAX_VALUE ? -1 : nextSetBit(bit + 1)) {
      text.add(Integer.toString(bit));
    }
    return text.toString();
  }
}
