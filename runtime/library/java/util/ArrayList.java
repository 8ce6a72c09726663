package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import sde.internal.Types;
import sde.internal.Vm;

@SuppressWarnings("unchecked")
public class ArrayList<E>
    extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
  private static final int FIRST_CAPACITY = 10;
  private static final Object[] NONE = {};

  /** Null from the size on. */
  private Object[] items;
  private int size;

  public ArrayList() { items = NONE; }

  public ArrayList(int capacity) {
    if (capacity < 0) {
      throw new IllegalArgumentException("Illegal Capacity: " + capacity);
    }
    items = new Object[capacity];
  }

  public ArrayList(Collection<? extends E> others) {
    Object[] given = others.toArray();
    items = Types.of(others) == Types.of(this) && Types.of(given) == Types.of(NONE)
        ? given
        : Lists.copy(given);
    size = given.length;
  }

  public int size() { return size; }
  public boolean isEmpty() { return size == 0; }
  public boolean contains(Object item) { return indexOf(item) >= 0; }
  public int indexOf(Object item) { return Lists.indexOf(items, 0, size, item); }

  public E get(int index) {
    if (index < 0 || index >= size) {
      Objects.checkIndex(index, size);
    }
    return (E) items[index];
  }

  public E set(int index, E item) {
    if (index < 0 || index >= size) {
      Objects.checkIndex(index, size);
    }
    Object[] items = this.items;
    Object old = items[index];
    items[index] = item;
    return (E) old;
  }

  public boolean add(E item) {
    int index = size;
    if (index == items.length) {
      grow(index + 1);
    }
    items[index] = item;
    size = index + 1;
    modCount++;
    return true;
  }

  public void add(int index, E item) {
    open(Lists.checkPosition(index, size), 1);
    items[index] = item;
  }

  public boolean addAll(Collection<? extends E> others) { return insert(size, others.toArray()); }
  public boolean addAll(int index, Collection<? extends E> others) {
    return insert(Lists.checkPosition(index, size), others.toArray());
  }

  private boolean insert(int index, Object[] added) {
    open(index, added.length);
    System.arraycopy(added, 0, items, index, added.length);
    return added.length > 0;
  }

  private void open(int index, int count) {
    if (count > items.length - size) {
      grow(size + count);
    }
    System.arraycopy(items, index, items, index + count, size - index);
    size += count;
    modCount++;
  }

  private void grow(int least) {
    int capacity = items == NONE ? FIRST_CAPACITY : items.length + (items.length >> 1);
    items = Lists.resized(items, size, capacity > least ? capacity : least);
  }

  public void ensureCapacity(int least) {
    if (least > items.length) {
      grow(least);
      modCount++;
    }
  }

  public void trimToSize() {
    if (size < items.length) {
      items = Lists.resized(items, size, size);
    }
    modCount++;
  }

  public E remove(int index) {
    if (index < 0 || index >= size) {
      Objects.checkIndex(index, size);
    }
    return removeAt(index);
  }

  public boolean remove(Object item) {
    int index = Lists.indexOf(items, 0, size, item);
    if (index >= 0) {
      removeAt(index);
    }
    return index >= 0;
  }

  private E removeAt(int index) {
    Object[] items = this.items;
    Object old = items[index];
    int last = --size;
    if (index < last) {
      System.arraycopy(items, index + 1, items, index, last - index);
    }
    items[last] = null;
    modCount++;
    return (E) old;
  }

  protected void removeRange(int from, int to) {
    if (from > to) {
      throw new IndexOutOfBoundsException("From Index: " + from + " > To Index: " + to);
    }
    System.arraycopy(items, to, items, from, size - to);
    truncate(size - (to - from));
  }

  public void clear() { truncate(0); }

  private void truncate(int count) {
    Arrays.fill(items, count, size, null);
    size = count;
    modCount++;
  }

  public boolean removeIf(Predicate<? super E> test) { return sweep(Objects.requireNonNull(test)); }
  boolean removeWhere(Collection<?> others, boolean among) {
    return sweep(item -> others.contains(item) == among);
  }

  /** Every element is tested before any moves, so the test may read the list, or throw. */
  private boolean sweep(Predicate<? super E> test) {
    int changes = modCount;
    int[] doomed = Sweep.mark(items, size, test);
    checkUnchanged(changes);
    if (doomed != null) {
      truncate(Sweep.compact(items, size, doomed));
    }
    return doomed != null;
  }

  public void forEach(Consumer<? super E> action) {
    Objects.requireNonNull(action);
    int changes = modCount;
    for (int at = 0; at < size && modCount == changes; at++) {
      action.accept((E) items[at]);
    }
    checkUnchanged(changes);
  }

  public void replaceAll(UnaryOperator<E> change) {
    Objects.requireNonNull(change);
    int changes = modCount;
    for (int at = 0; at < size && modCount == changes; at++) {
      items[at] = change.apply((E) items[at]);
    }
    checkUnchanged(changes);
    modCount++;
  }

  public void sort(Comparator<? super E> order) {
    int changes = modCount;
    ObjectSort.sort(items, 0, size, order);
    checkUnchanged(changes);
    modCount++;
  }

  private void checkUnchanged(int changes) {
    if (modCount != changes) {
      throw new ConcurrentModificationException();
    }
  }

  public Object[] toArray() { return Lists.resized(items, size, size); }
  public <T> T[] toArray(T[] array) { return Lists.export(items, size, array); }

  public Object clone() {
    ArrayList<E> copy = (ArrayList<E>) Vm.copyOf(this);
    copy.items = Lists.resized(items, size, size);
    return copy;
  }

  public Iterator<E> iterator() { return new Cursor<>(this, 0); }
  public ListIterator<E> listIterator(int index) {
    return new Cursor<>(this, Lists.checkPosition(index, size));
  }

  private static final class Cursor<E> extends ListCursor<E> {
    private final ArrayList<E> list;

    Cursor(ArrayList<E> list, int position) {
      super(list, position);
      this.list = list;
    }

    public boolean hasNext() { return position != list.size; }

    public E next() {
      ArrayList<E> list = this.list;
      int index = position;
      if (list.modCount != expectedChanges) {
        throw new ConcurrentModificationException();
      }
      if (index >= list.size) {
        throw new NoSuchElementException();
      }
      current = index;
      position = index + 1;
      return (E) list.items[index];
    }

    RuntimeException noElement(IndexOutOfBoundsException cause) {
      return new NoSuchElementException();
    }
  }
}
