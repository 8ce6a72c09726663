package java.util;

final class BackwardIterator<E> implements Iterator<E> {
  private final ListIterator<E> cursor;

  BackwardIterator(ListIterator<E> cursor) { this.cursor = cursor; }
  public boolean hasNext() { return cursor.hasPrevious(); }
  public E next() { return cursor.previous(); }
  public void remove() { cursor.remove(); }
}
