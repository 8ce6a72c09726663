// Printing, parsing and the bit operations of the integer boxes.
import static probe.Probe.*;

import java.util.Random;

public class LangIntegers {
  static void mixLong(long value) { mix(Long.hashCode(value)); }

  public static void main(String[] arguments) {
    String[] texts = {null, "", "-", "+", "+7", "-0", "007",
        " 1", "1_0", "--1", "127", "128", "-129",
        "32768", "2147483647", "2147483648", "-2147483648", "-2147483649", "4294967295",
        "4294967296", "9223372036854775807", "9223372036854775808", "-9223372036854775808",
        "-9223372036854775809", "18446744073709551615", "18446744073709551616",
        "99999999999999999999999", "\u0664\uFF12", "fF", "0x1F", "-#80", "0x", "0x-1", "09"};
    for (String text : texts) {
      show("byte " + text, () -> Byte.parseByte(text));
      show("short", () -> Short.valueOf(text));
      show("int", () -> Integer.parseInt(text));
      show("long", () -> Long.parseLong(text));
      show("hexadecimal", () -> Long.valueOf(text, 16));
      show("unsigned int", () -> Integer.parseUnsignedInt(text));
      show("unsigned long", () -> Long.parseUnsignedLong(text));
      show("decode", () -> Integer.decode(text));
      show("decode byte", () -> Byte.decode(text));
      show("range", () -> Integer.parseInt("(" + text + ")", 1, ("" + text).length() + 1, 10));
    }
    for (int radix : new int[] {1, 2, 36, 37}) {
      show("radix", () -> Integer.parseInt("10", radix));
      print("radix", Integer.toString(-255, radix), Long.toUnsignedString(-1, radix),
          Long.toString(Long.MIN_VALUE, radix));
    }
    for (long power = 1; power > 0 && power <= Long.MAX_VALUE / 10 * 10; power *= 10) {
      print("power", power - 1, power, -power, 1 - power, (int) power, "" + -power);
    }
    print("limits", Integer.MIN_VALUE, Long.MIN_VALUE, Integer.MAX_VALUE, Long.MAX_VALUE);
    Random random = new Random(2);
    for (int step = steps(arguments, 400); step > 0; step--) {
      long x = random.nextLong() >> random.nextInt(64) << random.nextInt(8) * random.nextInt(9);
      long y = random.nextLong() >> random.nextInt(64) | 1;
      int a = (int) x;
      int b = (int) y;
      int radix = 2 + random.nextInt(35);
      mix(Long.toString(x, radix) + Integer.toUnsignedString(a, radix) + Long.toHexString(x)
          + Integer.toOctalString(a) + Integer.toBinaryString(a) + x + a);
      mixLong(Long.parseLong(Long.toString(x, radix), radix));
      mixLong(Long.parseUnsignedLong(Long.toUnsignedString(x, radix), radix));
      long[] results = {Long.bitCount(x), Long.numberOfLeadingZeros(x), Long.reverse(x),
          Long.numberOfTrailingZeros(x), Long.reverseBytes(x), Long.highestOneBit(x),
          Long.lowestOneBit(x), Long.rotateLeft(x, b), Long.rotateRight(x, b), Long.signum(x),
          Long.divideUnsigned(x, y), Long.remainderUnsigned(x, y), Long.compareUnsigned(x, y),
          Long.compare(x, y), Integer.bitCount(a), Integer.numberOfLeadingZeros(a),
          Integer.numberOfTrailingZeros(a), Integer.reverse(a), Integer.reverseBytes(a),
          Integer.highestOneBit(a), Integer.lowestOneBit(a), Integer.rotateLeft(a, b),
          Integer.rotateRight(a, b), Integer.signum(a), Integer.divideUnsigned(a, b),
          Integer.remainderUnsigned(a, b), Integer.compareUnsigned(a, b), Integer.compare(a, b),
          Short.reverseBytes((short) a), Short.compareUnsigned((short) a, (short) b),
          Byte.compareUnsigned((byte) a, (byte) b), Byte.compare((byte) a, (byte) b)};
      for (long result : results) {
        mixLong(result);
      }
    }
    printDigest("bits");
  }
}
