// Math at the edges of its domains. Transcendental results are compared as floats.
import static probe.Probe.*;

import java.util.Random;

public class LangMath {
  static long orCode(Call call) {
    try {
      return ((Number) call.run()).longValue();
    } catch (Exception thrown) {
      return thrown.toString().hashCode();
    }
  }

  static void mixAll(double... results) {
    for (double result : results) {
      mix(Double.hashCode(result));
    }
  }

  public static void main(String[] arguments) {
    double[] reals = {0, -0.0, 0.49999999999999994,
        -0.49999999999999994, 0.5, -0.5, 1, -1, 2.5, -2.5,
        -2.6, 0x1p52 + 1, 0x1p63, -0x1p63, 1e300, Double.MIN_VALUE, -Double.MAX_VALUE, 1 / 0.0,
        -1 / 0.0, Double.NaN};
    for (double x : reals) {
      float f = (float) x;
      print("exact " + x, Math.abs(x), Math.floor(x), Math.ceil(x), Math.rint(x), Math.round(x),
          Math.round(f), Math.signum(x), Math.sqrt(x), Math.ulp(x), Math.ulp(f), Math.nextUp(x),
          Math.nextDown(f), Math.getExponent(x), Math.getExponent(f), Math.scalb(x, -1075),
          Math.scalb(f, 127), Math.toRadians(x), Math.toDegrees(x), StrictMath.log(x));
      print("near", (float) Math.sin(x), (float) Math.cos(x), (float) Math.tan(x),
          (float) Math.asin(x), (float) Math.acos(x), (float) Math.atan(x), (float) Math.sinh(x),
          (float) Math.cosh(x), (float) Math.tanh(x), (float) Math.exp(x), (float) Math.expm1(x),
          (float) Math.log(x), (float) Math.log10(x), (float) Math.log1p(x), (float) Math.cbrt(x));
      for (double y : reals) {
        mixAll(Math.min(x, y), Math.max(x, y), Math.min(f, (float) y), Math.max(f, (float) y),
            StrictMath.copySign(x, y), Math.nextAfter(x, y), Math.nextAfter(f, y),
            Math.IEEEremainder(x, y), (float) Math.pow(x, y), (float) Math.atan2(x, y),
            (float) Math.hypot(x, y), Math.fma(x, y, -x),
            Math.fma(y, 1e-300, x), Math.fma(f, f, (float) y));
      }
      printDigest("pairs");
    }
    long[] wholes = {0, 1, -1, 7, -3, Integer.MAX_VALUE, Integer.MIN_VALUE, 1L << 32,
        Long.MAX_VALUE, Long.MIN_VALUE};
    for (long x : wholes) {
      int a = (int) x;
      show("toIntExact", () -> Math.toIntExact(x));
      show("absExact", () -> Math.absExact(a) + Math.absExact(x));
      show("negateExact", () -> Math.negateExact(a) + Math.negateExact(x));
      show("stepExact", () -> Math.incrementExact(a) + Math.decrementExact(x));
      for (long y : wholes) {
        int b = (int) y;
        Call[] calls = {() -> Math.addExact(a, b), () -> Math.addExact(x, y),
            () -> Math.subtractExact(a, b), () -> Math.subtractExact(x, y),
            () -> Math.multiplyExact(a, b), () -> Math.multiplyExact(x, y),
            () -> Math.floorDiv(a, b), () -> Math.floorDiv(x, y), () -> Math.floorMod(a, b),
            () -> Math.floorMod(x, y), () -> Math.floorMod(x, b), () -> Math.multiplyHigh(x, y)};
        for (Call call : calls) {
          mix(Long.hashCode(orCode(call)));
        }
      }
      printDigest("integers");
    }
    Random random = new Random(4);
    for (int step = steps(arguments, 2000); step > 0; step--) {
      double any = Double.longBitsToDouble(random.nextLong());
      double small = random.nextGaussian();
      mixAll(StrictMath.log(any), StrictMath.log(1 + small * 1e-6), StrictMath.log(small),
          Math.scalb(any, random.nextInt(4200) - 2100), Math.round(small * 9), Math.ulp(any),
          Math.fma(any, small, -any * small),
          Math.fma(small, small, Math.scalb(small, step % 240 - 120)),
          Math.fma((float) small, 0.1f, (float) -small / 10));
    }
    printDigest("random");
    double chance = Math.random();
    print("Math.random", chance >= 0 && chance < 1);
  }
}
