// Sorts of every element type on inputs of many shapes, their stability, and comparators.
import static probe.Probe.*;

import java.util.*;

public class UtilSorting {
  record Person(String name, int age, double height) {}

  static int shaped(int shape, int at, int length, Random random) {
    return switch (shape) {
      case 0 -> random.nextInt();
      case 1 -> random.nextInt(4);
      case 2 -> at;
      case 3 -> -at;
      case 4 -> Math.min(at, length - at);
      case 5 -> at % 17;
      default -> at < length - 5 ? at : random.nextInt(length);
    };
  }

  static void sortEachType(int[] ints) {
    int length = ints.length;
    long[] longs = new long[length];
    double[] doubles = new double[length];
    float[] floats = new float[length];
    short[] shorts = new short[length];
    char[] chars = new char[length];
    byte[] bytes = new byte[length];
    for (int at = 0; at < length; at++) {
      longs[at] = ints[at] * 0x100000001L;
      doubles[at] = ints[at] / 3.0;
      floats[at] = ints[at] / 7f;
      shorts[at] = (short) ints[at];
      chars[at] = (char) ints[at];
      bytes[at] = (byte) ints[at];
    }
    Arrays.sort(longs);
    Arrays.sort(doubles, length / 4, length);
    Arrays.sort(floats);
    Arrays.sort(shorts, 0, length / 2);
    Arrays.sort(chars);
    Arrays.sort(bytes, length / 3, length);
    Arrays.sort(ints, length / 5, length - length / 5);
    mix(Arrays.deepHashCode(new Object[] {ints, longs, doubles, floats, shorts, chars, bytes}));
  }

  /** Only the high bits are compared, so the low ones show whether ties keep their order. */
  static void sortStably(int[] keys) {
    Integer[] items = new Integer[keys.length];
    Arrays.setAll(items, at -> keys[at] % 50 << 12 | at & 0xFFF);
    Arrays.sort(items, Comparator.comparingInt(item -> item >> 12));
    mix(Arrays.hashCode(items));
    Collections.reverse(Arrays.asList(items));
    Arrays.sort(items, keys.length / 7, keys.length);
    mix(Arrays.hashCode(items));
  }

  /** Keeps giving the least values to the places that a quartile median samples. */
  static int[] hostile(int length) {
    int[] places = new int[length];
    Arrays.setAll(places, at -> at);
    int[] values = new int[length];
    Arrays.fill(values, -1);
    int next = 0;
    for (int first = 0, last = length - 1; last - first > 12; first += 2) {
      int[] sampled = {first + (last - first) / 4, (first + last) / 2};
      values[places[sampled[0]]] = next++;
      values[places[sampled[1]]] = next++;
      places[sampled[1]] = places[first];
      places[sampled[0]] = places[first + 1];
    }
    for (int at = 0; at < length; at++) {
      values[at] = values[at] < 0 ? 2 * length - at : values[at];
    }
    return values;
  }

  static void comparators() {
    List<Person> people = Arrays.asList(new Person("bo", 30, 1.8), new Person("al", 30, 1.7), null,
        new Person("cy", 25, 1.8), new Person("al", 41, 1.6));
    Comparator<Person> byName = Comparator.comparing(Person::name);
    List<Comparator<Person>> orders = List.of(byName, byName.reversed(),
        byName.reversed().reversed().thenComparingDouble(Person::height),
        Comparator.comparingInt(Person::age).thenComparing(Person::name, Comparator.reverseOrder()),
        Comparator.comparingLong(Person::age).thenComparing(Person::height));
    for (Comparator<Person> order : orders) {
      people.sort(Comparator.nullsFirst(order));
      print("nulls first", people);
      people.sort(Comparator.nullsLast(order).reversed());
      print("nulls last, reversed", people);
    }
    attempt("not comparable", () -> Arrays.sort(new Object[] {new Object(), new Object()}));
    attempt("alone", () -> Arrays.sort(new Object[] {new Object()}));
    attempt("null", () -> Arrays.sort(new String[] {"a", null}));
  }

  public static void main(String[] arguments) {
    Random random = new Random(1);
    for (int length : new int[] {0, 1, 2, 3, 12, 13, 31, 32, 33, 65, 200, steps(arguments, 700)}) {
      for (int shape = 0; shape < 7; shape++) {
        int[] values = new int[length];
        for (int at = 0; at < length; at++) {
          values[at] = shaped(shape, at, length, random);
        }
        sortStably(values);
        sortEachType(values);
      }
      printDigest("length " + length);
    }
    sortEachType(hostile(steps(arguments, 600)));
    printDigest("bad pivots");
    double[] doubles = {Double.NaN, 0.0, -0.0, 1, Double.NEGATIVE_INFINITY, -Double.MIN_VALUE,
        -Double.NaN, 0.0, -1};
    float[] floats = {Float.NaN, 0f, -0f, Float.POSITIVE_INFINITY, -2, -1};
    Arrays.sort(doubles);
    Arrays.sort(floats);
    print("special values", doubles, floats);
    comparators();
  }
}
