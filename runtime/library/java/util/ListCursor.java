package java.util;

/** Walks a list by index, and fails once anything else changes the list's structure. */
class ListCursor<E> implements ListIterator<E> {
  private final AbstractList<E> list;
  int position;

  /** The index of the element that was returned last, or -1 if it may not be changed. */
  int current = -1;
  int expectedChanges;

  ListCursor(AbstractList<E> list, int position) {
    this.list = list;
    this.position = position;
    expectedChanges = list.modCount;
  }

  public boolean hasNext() { return position != list.size(); }
  public boolean hasPrevious() { return position != 0; }
  public int nextIndex() { return position; }
  public int previousIndex() { return position - 1; }

  public E next() {
    E item = visit(position);
    position++;
    return item;
  }

  public E previous() {
    E item = visit(position - 1);
    position--;
    return item;
  }

  private E visit(int index) {
    checkUnchanged();
    try {
      E item = list.get(index);
      current = index;
      return item;
    } catch (IndexOutOfBoundsException outside) {
      throw noElement(outside);
    }
  }

  RuntimeException noElement(IndexOutOfBoundsException cause) {
    return new NoSuchElementException(cause);
  }

  public void remove() {
    checkCurrent();
    list.remove(current);
    moveAfterChange(current);
  }

  public void set(E item) {
    checkCurrent();
    list.set(current, item);
    expectedChanges = list.modCount;
  }

  public void add(E item) {
    checkUnchanged();
    list.add(position, item);
    moveAfterChange(position + 1);
  }

  private void moveAfterChange(int next) {
    position = next;
    current = -1;
    expectedChanges = list.modCount;
  }

  private void checkCurrent() {
    if (current < 0) {
      throw new IllegalStateException();
    }
    checkUnchanged();
  }

  private void checkUnchanged() {
    if (list.modCount != expectedChanges) {
      throw new ConcurrentModificationException();
    }
  }
}
