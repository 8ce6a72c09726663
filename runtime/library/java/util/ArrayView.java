package java.util;

import java.io.Serializable;

/** The list of Arrays.asList, which writes through to its array. */
final class ArrayView<E> extends AbstractList<E> implements RandomAccess, Serializable {
  private final E[] items;

  ArrayView(E[] items) { this.items = Objects.requireNonNull(items); }
  public int size() { return items.length; }
  public E get(int index) { return items[index]; }

  public E set(int index, E item) {
    E old = items[index];
    items[index] = item;
    return old;
  }

  public Object[] toArray() {
    Object[] copy = new Object[items.length];
    System.arraycopy(items, 0, copy, 0, copy.length);
    return copy;
  }

  public Iterator<E> iterator() { return new ArrayCursor<>(items); }

  public void sort(Comparator<? super E> order) { Arrays.sort(items, order); }
}
