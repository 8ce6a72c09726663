// BitSet under random operations, the checksums, and their errors.
import static probe.Probe.*;

import java.util.*;
import java.util.zip.*;

public class UtilBitSet {
  static final Random RANDOM = new Random(9);

  static int bit() {
    return RANDOM.nextBoolean() ? RANDOM.nextInt(300)
                                : Math.max(0, 64 * RANDOM.nextInt(5) + RANDOM.nextInt(-1, 2));
  }

  static void step(BitSet set, BitSet other) {
    int a = bit();
    int b = bit();
    int from = Math.min(a, b);
    int to = Math.max(a, b);
    switch (RANDOM.nextInt(13)) {
      case 0 -> set.set(a);
      case 1 -> set.clear(a);
      case 2 -> set.flip(a);
      case 3 -> set.set(from, to);
      case 4, 5 -> set.clear(from, to);
      case 6 -> set.flip(from, to);
      case 7 -> set.and(other);
      case 8 -> set.or(other);
      case 9 -> set.xor(other);
      case 10 -> set.andNot(other);
      case 11 -> mix(set.get(from, to));
      default -> mix(BitSet.valueOf(set.toByteArray()).equals(set.clone()));
    }
    mix(set.nextSetBit(a) * 999 + set.nextClearBit(a));
    mix(set.previousSetBit(b - 1) * 999 + set.previousClearBit(b - 1));
    mix(set.get(b) ^ set.intersects(other) ^ set.equals(other) ^ set.isEmpty());
    mix(set.length() * 999 + set.cardinality());
    mix(set);
  }

  static void check(Checksum sum) {
    byte[] bytes = new byte[12000];
    Arrays.fill(bytes, (byte) 0xFF);
    print("empty", sum.getValue());
    sum.update(bytes);
    sum.update(-2);
    print("all ones", sum.getValue());
    RANDOM.nextBytes(bytes);
    sum.reset();
    sum.update(bytes, 7, 9000);
    print("random", sum.getValue());
    attempt("outside", () -> sum.update(bytes, 11999, 2));
  }

  public static void main(String[] arguments) {
    BitSet[] sets = {new BitSet(), new BitSet(0), new BitSet(1000)};
    for (int count = steps(arguments, 4000); count > 0; count--) {
      step(sets[count % 3], sets[RANDOM.nextInt(3)]);
    }
    printDigest("bits");
    BitSet set = BitSet.valueOf(new long[] {5, 1L << 63, 0});
    print("shown", set, set.toLongArray(), set.size(), new BitSet(65).size(), new BitSet());
    show("size", () -> new BitSet(-1));
    show("get", () -> set.get(-1));
    show("next", () -> set.nextSetBit(-1));
    show("previous", () -> set.previousClearBit(-2));
    attempt("backwards", () -> set.set(3, 2));
    attempt("negative end", () -> set.flip(0, -1));
    check(new CRC32());
    check(new Adler32());
  }
}
