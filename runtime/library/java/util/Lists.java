package java.util;

import sde.internal.Types;
import sde.internal.Vm;

/** What the implementations of List share. */
@SuppressWarnings("unchecked")
final class Lists {
  private Lists() {}

  /** A copy that can hold any object, whatever the type of the original. */
  static Object[] copy(Object[] items) { return resized(items, items.length, items.length); }

  static Object[] resized(Object[] items, int count, int capacity) {
    Object[] copy = new Object[capacity];
    System.arraycopy(items, 0, copy, 0, count);
    return copy;
  }

  /** The work of Collection.toArray(T[]). */
  static <T> T[] export(Object[] items, int count, T[] array) {
    if (array.length < count) {
      array = (T[]) Vm.newArray(Types.of(array), count);
    }
    System.arraycopy(items, 0, array, 0, count);
    if (array.length > count) {
      array[count] = null;
    }
    return array;
  }

  static int indexOf(Object[] items, int from, int to, Object item) {
    for (int at = from; at < to; at++) {
      if (item == null ? items[at] == null : item.equals(items[at])) {
        return at;
      }
    }
    return -1;
  }

  static <E> void overwrite(List<E> list, Object[] items) {
    ListIterator<E> cursor = list.listIterator();
    for (Object item : items) {
      cursor.next();
      cursor.set((E) item);
    }
  }

  static int endIndex(List<?> list, boolean last) {
    if (list.isEmpty()) {
      throw new NoSuchElementException();
    }
    return last ? list.size() - 1 : 0;
  }

  /** A position lies between elements, so it may equal the size. */
  static int checkPosition(int index, int size) {
    if (index < 0 || index > size) {
      throw outside(index, size);
    }
    return index;
  }

  static IndexOutOfBoundsException outside(int index, int size) {
    return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
  }

  static void checkSubList(int from, int to, int size) {
    if (from < 0) {
      throw new IndexOutOfBoundsException("fromIndex = " + from);
    }
    if (to > size) {
      throw new IndexOutOfBoundsException("toIndex = " + to);
    }
    if (from > to) {
      throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
    }
  }
}
