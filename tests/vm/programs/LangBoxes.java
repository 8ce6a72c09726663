// Identity, equality, order and conversions of the boxes.
import static probe.Probe.*;

public class LangBoxes {
  @SuppressWarnings({"unchecked", "rawtypes"})
  public static void main(String[] arguments) {
    for (int n : new int[] {-129, -128, 0, 127, 128}) {
      print("cached " + n, Integer.valueOf(n) == Integer.valueOf(n),
          Long.valueOf(n) == Long.valueOf(n), Short.valueOf((short) n) == Short.valueOf((short) n),
          Byte.valueOf((byte) n) == Byte.valueOf((byte) n),
          Character.valueOf((char) n) == Character.valueOf((char) n));
    }
    Object[] boxes = {true, false, 'a', 'z', (byte) -3, (byte) 9, (short) 300, (short) -1, 7, 70000,
        7L, 1L << 40, 0f, -0f, Float.NaN, 1e20f, 0.0, -0.0, Double.NaN, -2.9, 1e300};
    for (Object box : boxes) {
      StringBuilder order = new StringBuilder();
      for (Object other : boxes) {
        order.append(box.equals(other) ? "=" : "");
        if (box.getClass() == other.getClass()) {
          order.append(((Comparable) box).compareTo(other)).append(' ');
        }
      }
      print(box.getClass().getName(), box, box.hashCode(), order);
      if (box instanceof Number n) {
        print("as", n.byteValue(), n.shortValue(), n.intValue(), n.longValue(), n.floatValue(),
            n.doubleValue());
      }
    }
    print("types", boolean.class, byte.class, short.class, char.class, int.class, long.class,
        float.class, double.class, void.class, int[].class.getComponentType() == Integer.TYPE);
    print("booleans", Boolean.parseBoolean("TrUe"), Boolean.valueOf("yes") == Boolean.FALSE,
        Boolean.parseBoolean(null), Boolean.logicalXor(true, true), Boolean.compare(false, true));
    for (double x : new double[] {0, Double.MAX_VALUE, -1 / 0.0, Double.NaN}) {
      print("kind", Double.isNaN(x), Double.isInfinite(x), Double.isFinite(x),
          Float.isInfinite((float) x), Float.isFinite((float) x), Double.doubleToLongBits(-x));
    }
  }
}
