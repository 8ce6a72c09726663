package java.util;

import sde.internal.Types;

/** Equality, hashes and text for values that may be arrays, to any depth. */
final class DeepArrays {
  private DeepArrays() {}

  static boolean equal(Object a, Object b) {
    if (a == b || a == null || b == null) {
      return a == b;
    }
    if (a instanceof Object[] && b instanceof Object[]) {
      Object[] first = (Object[]) a;
      Object[] second = (Object[]) b;
      boolean same = first.length == second.length;
      for (int at = 0; same && at < first.length; at++) {
        same = equal(first[at], second[at]);
      }
      return same;
    }
    int type = Types.of(a);
    return type == Types.of(b) && Types.component(type) != 0 ? ArrayComparison.equal(a, b)
                                                             : a.equals(b);
  }

  static int hash(Object value) {
    if (value instanceof Object[]) {
      int hash = 1;
      for (Object item : (Object[]) value) {
        hash = 31 * hash + hash(item);
      }
      return hash;
    }
    if (value instanceof boolean[]) {
      return Arrays.hashCode((boolean[]) value);
    }
    if (value instanceof byte[]) {
      return Arrays.hashCode((byte[]) value);
    }
    if (value instanceof char[]) {
      return Arrays.hashCode((char[]) value);
    }
    if (value instanceof short[]) {
      return Arrays.hashCode((short[]) value);
    }
    if (value instanceof int[]) {
      return Arrays.hashCode((int[]) value);
    }
    if (value instanceof long[]) {
      return Arrays.hashCode((long[]) value);
    }
    if (value instanceof float[]) {
      return Arrays.hashCode((float[]) value);
    }
    if (value instanceof double[]) {
      return Arrays.hashCode((double[]) value);
    }
    return Objects.hashCode(value);
  }

  static String describe(Object value, List<Object> enclosing) {
    if (value instanceof Object[]) {
      return describeItems((Object[]) value, enclosing);
    }
    if (value instanceof boolean[]) {
      return Arrays.toString((boolean[]) value);
    }
    if (value instanceof byte[]) {
      return Arrays.toString((byte[]) value);
    }
    if (value instanceof char[]) {
      return Arrays.toString((char[]) value);
    }
    if (value instanceof short[]) {
      return Arrays.toString((short[]) value);
    }
    if (value instanceof int[]) {
      return Arrays.toString((int[]) value);
    }
    if (value instanceof long[]) {
      return Arrays.toString((long[]) value);
    }
    if (value instanceof float[]) {
      return Arrays.toString((float[]) value);
    }
    if (value instanceof double[]) {
      return Arrays.toString((double[]) value);
    }
    return String.valueOf(value);
  }

  private static String describeItems(Object[] items, List<Object> enclosing) {
    if (enclosing.contains(items)) {
      return "[...]";
    }
    enclosing.add(items);
    StringJoiner text = new StringJoiner(", ", "[", "]");
    for (Object item : items) {
      text.add(describe(item, enclosing));
    }
    enclosing.remove(enclosing.size() - 1);
    return text.toString();
  }
}
