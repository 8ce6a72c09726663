// Every seeded sequence of Random, to the last bit.
import static probe.Probe.*;

import java.util.*;

public class UtilRandom {
  public static void main(String[] arguments) {
    int steps = steps(arguments, 100);
    for (long seed : new long[] {0, 42, -1, Long.MIN_VALUE}) {
      Random random = new Random(seed);
      byte[] bytes = new byte[7];
      random.nextBytes(bytes);
      print("first", bytes, random.nextInt(), random.nextLong(), random.nextBoolean(),
          random.nextFloat(), random.nextDouble(), random.nextGaussian());
      for (int count = 0; count < steps; count++) {
        for (int bound : new int[] {1, 6, 64, (1 << 30) + 1, Integer.MAX_VALUE}) {
          mix(random.nextInt(bound));
          mix(random.nextInt(-bound, bound));
          mix(Long.hashCode(random.nextLong(bound)));
          mix(Long.hashCode(random.nextLong((long) -bound << 32, (long) bound << 32)));
          mix(Long.hashCode(random.nextLong(-1, (long) bound << 32)));
        }
      }
      printDigest("bounded integers");
      for (int count = 0; count < steps; count++) {
        mix(Double.hashCode(random.nextDouble(3.5)));
        mix(Double.hashCode(random.nextDouble(-Double.MAX_VALUE, 1e308)));
        mix(Double.hashCode(random.nextDouble(1, Math.nextUp(1.0))));
        mix(Float.hashCode(random.nextFloat(0.1f)));
        mix(Float.hashCode(random.nextFloat(-3e38f, 2e38f)));
      }
      printDigest("bounded fractions");
      for (int count = 0; count < 10 * steps; count++) {
        mix(Double.hashCode(random.nextGaussian()));
      }
      printDigest("normal");
      random.setSeed(seed);
      print("seeded again", random.nextGaussian());
    }
    Random fixed = new Random() {
      protected int next(int bits) {
        return 5;
      }
    };
    print(
        "subclass", fixed.nextInt(3), fixed.nextLong(), fixed.nextDouble(), fixed.nextInt(10, 20));
    print("unseeded", new Random().nextLong() == new Random().nextLong());
    show("int", () -> fixed.nextInt(0));
    show("ints", () -> fixed.nextInt(3, 3));
    show("long", () -> fixed.nextLong(-1));
    show("double", () -> fixed.nextDouble(Double.POSITIVE_INFINITY));
    show("doubles", () -> fixed.nextDouble(0, Double.NaN));
    show("floats", () -> fixed.nextFloat(Float.NEGATIVE_INFINITY, 0));
  }
}
