package java.util;

class ArrayCursor<E> implements Iterator<E> {
  private final E[] items;
  private int position;

  ArrayCursor(E[] items) { this.items = items; }
  public boolean hasNext() { return position < items.length; }

  public E next() {
    if (position == items.length) {
      throw new NoSuchElementException();
    }
    return items[position++];
  }
}
