package sde.internal;

/** Explains why System.arraycopy refused. */
final class Copies {
  private Copies() {}

  static RuntimeException failure(Object from, int fromIndex, Object to, int toIndex, int count) {
    if (from == null || to == null) {
      return new NullPointerException();
    }
    int fromElement = Types.component(Types.of(from));
    int toElement = Types.component(Types.of(to));
    if (fromElement == 0) {
      return notAnArray("source", from);
    }
    if (toElement == 0) {
      return notAnArray("destination", to);
    }
    if (fromElement != toElement
        && (Types.isPrimitive(fromElement) || Types.isPrimitive(toElement))) {
      return new ArrayStoreException("arraycopy: type mismatch: can not copy " + kind(from)
          + "[] into " + kind(to) + "[]");
    }
    if (fromIndex < 0) {
      return outside("source", fromIndex, from);
    }
    if (toIndex < 0) {
      return outside("destination", toIndex, to);
    }
    if (count < 0) {
      return new ArrayIndexOutOfBoundsException("arraycopy: length " + count + " is negative");
    }
    if (count > Vm.lengthOf(from) - fromIndex) {
      return outside("last source", (long) fromIndex + count, from);
    }
    if (count > Vm.lengthOf(to) - toIndex) {
      return outside("last destination", (long) toIndex + count, to);
    }
    return unfitElement(fromElement, toElement);
  }

  private static RuntimeException unfitElement(int from, int to) {
    if (Types.isSubtype(to, from)) {
      return new ArrayStoreException("arraycopy: element type mismatch: can not cast one of the"
          + " elements of " + Types.name(from) + "[] to the type of the destination array, "
          + Types.name(to));
    }
    return new ArrayStoreException("arraycopy: type mismatch: can not copy " + Types.name(from)
        + "[] into " + Types.name(to) + "[]");
  }

  private static RuntimeException notAnArray(String role, Object object) {
    return new ArrayStoreException(
        "arraycopy: " + role + " type " + Types.name(Types.of(object)) + " is not an array");
  }

  private static RuntimeException outside(String role, long index, Object array) {
    return new ArrayIndexOutOfBoundsException("arraycopy: " + role + " index " + index
        + " out of bounds for " + kind(array) + "[" + Vm.lengthOf(array) + "]");
  }

  private static String kind(Object array) {
    int element = Types.component(Types.of(array));
    return Types.isPrimitive(element) ? Types.name(element) : "object array";
  }
}
