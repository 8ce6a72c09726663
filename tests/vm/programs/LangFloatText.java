// Printing and parsing floating-point numbers, to the last digit and bit.
import static probe.Probe.*;

import java.util.Random;

public class LangFloatText {
  static void mixParsed(String text) {
    mix(Double.hashCode(Double.parseDouble(text)));
    mix(Float.hashCode(Float.parseFloat(text)));
  }

  public static void main(String[] arguments) {
    double[] values = {0, -0.0, 1, -1.5, 100, 0.1, 0.3 - 0.1, 1e-3, 9.999e-4, 9999999, 1e7, 1234.5,
        2e-3, 1e21, 1e23, 2e23, 0x1p63, 0x1p-44, Double.MIN_VALUE, 2 * Double.MIN_VALUE, 1e-322,
        Double.MIN_NORMAL, Double.MAX_VALUE, Float.MIN_VALUE, 7 * Float.MIN_VALUE, Float.MIN_NORMAL,
        Float.MAX_VALUE, Double.NaN, -1 / 0.0};
    for (double x : values) {
      print("print", x, (float) x, Double.toHexString(x), Float.toHexString((float) x));
    }
    String half = "1.00000000000000011102230246251565404236316680908203125";
    String[] texts = {null, "", " ", ".", "-", "1.", ".5", "+.5e+1", " 1e3f\n", "1d", "1dd", "1e",
        "1e+", "e1", "1..2", "1.2.3", "1,5", "NaN", "-NaN", "nan", "-Infinity", "Infinityd", "-0",
        "0e999999999999", "1e999999999999", "1e-999999999999", "2.4703282292062327e-324",
        "2.4703282292062328e-324", "1.7976931348623158e308", "1.7976931348623159e308",
        "3.4028235677973366e38", "3.4028235677973367e38", "7.006492321624085e-46", "16777217",
        "9007199254740993", "1.00000017881393421514957253748434595763683319091796875001", half,
        half + "0".repeat(900) + "1", half + "0".repeat(900), "0." + "0".repeat(400) + "1e401",
        "1" + "0".repeat(400) + "e-400", "0x1p0", "0X.8P-1073", "0x1p-1075", "0x1.01p-1075", "0x1",
        "0xp1", "-0x1.fffffffffffff8p1023", "0x1.00000000000008000001p0", "0x1.8p1f", "0x1..p1"};
    for (String text : texts) {
      show("double", () -> Double.parseDouble(text));
      show("float", () -> Float.valueOf(text));
    }
    for (int power = -1074; power < 1024; power += 1 + 15 / steps(arguments, 1)) {
      mix(Math.scalb(1.0, power) + " " + Math.scalb(1f, power % 150));
    }
    printDigest("powers of two");
    Random random = new Random(3);
    for (int step = steps(arguments, 200); step > 0; step--) {
      double any = Double.longBitsToDouble(random.nextLong() >>> random.nextInt(4) * 5);
      float single = Float.intBitsToFloat(random.nextInt());
      String[] printed = {"" + any, "" + single, "" + random.nextDouble() * random.nextInt(),
          "" + random.nextInt(100000) / 1000.0, "" + random.nextFloat(), Double.toHexString(any),
          (random.nextLong() >> random.nextInt(60)) + "." + random.nextInt(1 << 30) + "e"
              + (random.nextInt(660) - 345)};
      for (String text : printed) {
        mix(text);
        mixParsed(text);
      }
    }
    printDigest("random");
  }
}
