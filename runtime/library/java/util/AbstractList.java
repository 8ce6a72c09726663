package java.util;

public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
  protected transient int modCount;

  protected AbstractList() {}
  public abstract E get(int index);
  public E set(int index, E item) { throw new UnsupportedOperationException(); }
  public void add(int index, E item) { throw new UnsupportedOperationException(); }
  public E remove(int index) { throw new UnsupportedOperationException(); }

  public boolean add(E item) {
    add(size(), item);
    return true;
  }

  public boolean addAll(int index, Collection<? extends E> items) {
    int end = Lists.checkPosition(index, size());
    for (E item : items) {
      add(end++, item);
    }
    return end > index;
  }

  public int indexOf(Object item) {
    for (ListIterator<E> cursor = listIterator(); cursor.hasNext();) {
      if (Objects.equals(item, cursor.next())) {
        return cursor.previousIndex();
      }
    }
    return -1;
  }

  public int lastIndexOf(Object item) {
    for (ListIterator<E> cursor = listIterator(size()); cursor.hasPrevious();) {
      if (Objects.equals(item, cursor.previous())) {
        return cursor.nextIndex();
      }
    }
    return -1;
  }

  public void clear() { removeRange(0, size()); }

  protected void removeRange(int from, int to) {
    for (ListIterator<E> cursor = listIterator(from); from < to; from++) {
      cursor.next();
      cursor.remove();
    }
  }

  public Iterator<E> iterator() { return new ListCursor<>(this, 0); }
  public ListIterator<E> listIterator() { return listIterator(0); }
  public ListIterator<E> listIterator(int index) {
    return new ListCursor<>(this, Lists.checkPosition(index, size()));
  }

  public List<E> subList(int from, int to) {
    Lists.checkSubList(from, to, size());
    return this instanceof RandomAccess ? new SubList.Indexed<>(this, from, to)
                                        : new SubList<>(this, from, to);
  }

  public boolean equals(Object object) {
    if (object == this || !(object instanceof List)) {
      return object == this;
    }
    Iterator<?> others = ((List<?>) object).iterator();
    for (E item : this) {
      if (!others.hasNext() || !Objects.equals(item, others.next())) {
        return false;
      }
    }
    return !others.hasNext();
  }

  public int hashCode() {
    int hash = 1;
    for (E item : this) {
      hash = 31 * hash + (item == null ? 0 : item.hashCode());
    }
    return hash;
  }
}
