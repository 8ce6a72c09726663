// Copying, filling, comparing, searching and printing arrays, and the helpers of Objects.
import static probe.Probe.*;

import java.util.*;

public class UtilArrays {
  static void copies() {
    int[] ints = {5, 3, 9, 1};
    String[] words = {"b", null, "a"};
    for (int length : new int[] {-1, 0, 2, 6}) {
      show("copyOf ints " + length, () -> Arrays.copyOf(ints, length));
      show("copyOf words " + length, () -> Arrays.copyOf(words, length));
    }
    print("type", Arrays.copyOf(words, 1).getClass().getName(),
        Arrays.copyOfRange(new int[2][], 0, 1).getClass().getName());
    for (int[] range : new int[][] {{0, 4}, {1, 3}, {3, 7}, {4, 4}, {5, 6}, {-1, 2}, {3, 2}}) {
      int from = range[0];
      int to = range[1];
      String label = from + ".." + to;
      show("copyOfRange " + label, () -> Arrays.copyOfRange(ints, from, to));
      show("copyOfRange " + label, () -> Arrays.copyOfRange(words, from, to));
      attempt("fill " + label, () -> Arrays.fill(new long[4], from, to, 1));
      attempt("fill " + label, () -> Arrays.fill(new Object[4], from, to, ""));
      attempt("sort " + label, () -> Arrays.sort(new byte[4], from, to));
      show("search " + label, () -> Arrays.binarySearch(new char[4], from, to, 'a'));
      show("mismatch " + label, () -> Arrays.mismatch(ints, from, to, ints, 1, 3));
    }
    show("null", () -> Arrays.copyOf(new String[][] {null}[0], 1));
  }

  static void fills() {
    boolean[] flags = new boolean[3];
    byte[] bytes = new byte[3];
    char[] chars = new char[3];
    short[] shorts = new short[3];
    float[] floats = new float[3];
    double[] doubles = new double[3];
    long[] longs = new long[3];
    Arrays.fill(flags, 1, 3, true);
    Arrays.fill(bytes, (byte) -2);
    Arrays.fill(chars, 'é');
    Arrays.fill(shorts, 0, 2, (short) -300);
    Arrays.fill(floats, -1.5f);
    Arrays.fill(doubles, 1, 2, -0.0);
    Arrays.setAll(longs, at -> Long.MIN_VALUE + at);
    Object[] all = {flags, bytes, chars, shorts, floats, doubles, longs, new int[] {7}, null, "x"};
    print("filled", all);
    print("hashes", Arrays.deepHashCode(all), Arrays.hashCode(chars), Arrays.hashCode((int[]) null),
        Arrays.hashCode(new String[] {"a", null}));
    for (int to = 2; to < 70; to++) {
      Object[] items = new Object[70];
      Arrays.fill(items, 2, to, "x");
      mix(Arrays.hashCode(items));
    }
    printDigest("fills of every length");
    attempt("wrong element", () -> Arrays.fill(new String[2], Integer.valueOf(1)));
    all[8] = all;
    print("cycle", Arrays.deepToString(all), Arrays.deepToString(null),
        Arrays.toString((long[]) null), Arrays.toString(new int[0]),
        Arrays.toString(new String[] {""}));
  }

  static void comparisons() {
    double odd = Double.longBitsToDouble(0x7FF8000000000001L);
    double[][] doubles = {null, {}, {0.0}, {-0.0}, {odd, 1}, {Double.NaN, 1}, {Double.NaN, 2}};
    byte[][] bytes = {null, {}, {1}, {-1}, {1, 2}, {1, 9, 0}, {1, 2, 3, 4}};
    String[][] words = {null, {}, {"a"}, {null}, {"a", "c"}, {"a", null}, {"d"}};
    for (int a = 0; a < 7; a++) {
      for (int b = 0; b < 7; b++) {
        print(a + " " + b, Arrays.equals(doubles[a], doubles[b]),
            Arrays.compare(doubles[a], doubles[b]), Arrays.equals(bytes[a], bytes[b]),
            Arrays.compare(bytes[a], bytes[b]), Arrays.compareUnsigned(bytes[a], bytes[b]),
            Arrays.equals(words[a], words[b]), Arrays.compare(words[a], words[b]),
            a * b == 0 ? 0 : Arrays.mismatch(bytes[a], bytes[b]),
            Objects.deepEquals(doubles[a], doubles[b]), Objects.deepEquals(bytes[a], doubles[b]));
      }
    }
    print("deep", Arrays.deepEquals(words, words.clone()),
        Arrays.deepEquals(new int[][] {{1}}, new Object[] {new int[] {1}}),
        Arrays.equals(new int[][] {{1}}, new int[][] {{1}}));
    for (int key = 0; key < 7; key++) {
      print("search " + key, Arrays.binarySearch(new int[] {1, 1, 3, 3, 3, 5}, key),
          Arrays.binarySearch(new long[] {1, 3, 3, 3}, key),
          Arrays.binarySearch(new short[] {2, 2, 4}, (short) key),
          Arrays.binarySearch(new double[] {-0.0, 0.0, 4, Double.NaN}, key),
          Arrays.binarySearch(new Integer[] {5, 3, 1}, key, Comparator.reverseOrder()));
    }
  }

  static void objects() {
    print("objects", Objects.hash(1, "a", null), Objects.toString(null, "none"),
        Objects.equals(null, "a"), Objects.requireNonNullElse(null, 2),
        Objects.compare("a", "c", String::compareTo));
    int[] edges = {-1, 0, 3, 4, Integer.MAX_VALUE};
    for (int a : edges) {
      show("checkIndex", () -> Objects.checkIndex(a, 4));
      for (int b : edges) {
        show("checkFromToIndex", () -> Objects.checkFromToIndex(a, b, 4));
        show("checkFromIndexSize", () -> Objects.checkFromIndexSize(a, b, 4));
      }
    }
    try {
      Objects.requireNonNull(null, () -> "made late");
    } catch (NullPointerException thrown) {
      print("message", thrown.getMessage());
    }
  }

  public static void main(String[] arguments) {
    copies();
    fills();
    comparisons();
    objects();
  }
}
