package java.util;

/** A window on a list, which may be a window itself. It is valid while only it makes changes. */
class SubList<E> extends AbstractList<E> {
  static final class Indexed<E> extends SubList<E> implements RandomAccess {
    Indexed(AbstractList<E> parent, int from, int to) { super(parent, from, to); }
  }

  private final AbstractList<E> root;
  private final SubList<E> outer;

  /** Counted from the start of the root, so that access costs the same at any depth. */
  private final int offset;
  private int size;

  SubList(AbstractList<E> parent, int from, int to) {
    outer = parent instanceof SubList ? (SubList<E>) parent : null;
    root = outer == null ? parent : outer.root;
    offset = outer == null ? from : outer.offset + from;
    size = to - from;
    modCount = parent.modCount;
  }

  public int size() {
    if (root.modCount != modCount) {
      throw new ConcurrentModificationException();
    }
    return size;
  }

  private void grew(int change) {
    for (SubList<E> window = this; window != null; window = window.outer) {
      window.size += change;
      window.modCount = root.modCount;
    }
  }

  public E get(int index) { return root.get(offset + Objects.checkIndex(index, size())); }
  public E set(int index, E item) {
    return root.set(offset + Objects.checkIndex(index, size()), item);
  }

  public void add(int index, E item) {
    root.add(offset + Lists.checkPosition(index, size()), item);
    grew(1);
  }

  public E remove(int index) {
    E item = root.remove(offset + Objects.checkIndex(index, size()));
    grew(-1);
    return item;
  }

  protected void removeRange(int from, int to) {
    size();
    root.removeRange(offset + from, offset + to);
    grew(from - to);
  }

  public boolean addAll(Collection<? extends E> items) { return addAll(size, items); }

  public boolean addAll(int index, Collection<? extends E> items) {
    Lists.checkPosition(index, size());
    int count = items.size();
    if (count > 0) {
      root.addAll(offset + index, items);
      grew(count);
    }
    return count > 0;
  }

  public Iterator<E> iterator() { return listIterator(0); }

  public ListIterator<E> listIterator(int index) {
    ListIterator<E> cursor = root.listIterator(offset + Lists.checkPosition(index, size()));
    return new ListIterator<E>() {
      public boolean hasNext() {
        return cursor.nextIndex() - offset < size;
      }
      public boolean hasPrevious() {
        return cursor.nextIndex() > offset;
      }
      public int nextIndex() {
        return cursor.nextIndex() - offset;
      }
      public int previousIndex() {
        return nextIndex() - 1;
      }
      public void set(E item) {
        cursor.set(item);
      }

      public E next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        return cursor.next();
      }

      public E previous() {
        if (!hasPrevious()) {
          throw new NoSuchElementException();
        }
        return cursor.previous();
      }

      public void remove() {
        cursor.remove();
        grew(-1);
      }

      public void add(E item) {
        cursor.add(item);
        grew(1);
      }
    };
  }
}
