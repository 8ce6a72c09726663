package java.util;

public abstract class AbstractSequentialList<E> extends AbstractList<E> {
  protected AbstractSequentialList() {}
  public abstract ListIterator<E> listIterator(int index);
  public Iterator<E> iterator() { return listIterator(); }
  public E get(int index) { return step(listIterator(index), index); }
  public void add(int index, E item) { listIterator(index).add(item); }

  public E set(int index, E item) {
    ListIterator<E> cursor = listIterator(index);
    E old = step(cursor, index);
    cursor.set(item);
    return old;
  }

  public E remove(int index) {
    ListIterator<E> cursor = listIterator(index);
    E old = step(cursor, index);
    cursor.remove();
    return old;
  }

  private E step(ListIterator<E> cursor, int index) {
    if (!cursor.hasNext()) {
      throw new IndexOutOfBoundsException("Index: " + index);
    }
    return cursor.next();
  }

  @SuppressWarnings("unchecked")
  public boolean addAll(int index, Collection<? extends E> items) {
    ListIterator<E> cursor = listIterator(index);
    Object[] added = items.toArray();
    for (Object item : added) {
      cursor.add((E) item);
    }
    return added.length > 0;
  }
}
