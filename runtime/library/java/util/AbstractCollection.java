package java.util;

import sde.internal.Types;
import sde.internal.Vm;

public abstract class AbstractCollection<E> implements Collection<E> {
  protected AbstractCollection() {}
  public abstract Iterator<E> iterator();
  public abstract int size();
  public boolean isEmpty() { return size() == 0; }
  public boolean add(E item) { throw new UnsupportedOperationException(); }
  public boolean contains(Object item) { return seek(iterator(), item); }
  public boolean remove(Object item) { return removeNext(iterator(), item); }

  /** Stops just after the first element that equals the item. */
  static boolean seek(Iterator<?> items, Object item) {
    while (items.hasNext()) {
      Object next = items.next();
      if (item == null ? next == null : item.equals(next)) {
        return true;
      }
    }
    return false;
  }

  static boolean removeNext(Iterator<?> items, Object item) {
    boolean found = seek(items, item);
    if (found) {
      items.remove();
    }
    return found;
  }

  public Object[] toArray() {
    Object[] items = new Object[size()];
    int count = 0;
    for (E item : this) {
      // The size is only a hint where a collection may change while it is walked.
      if (count == items.length) {
        items = Lists.resized(items, count, 2 * count + 1);
      }
      items[count++] = item;
    }
    return count == items.length ? items : Lists.resized(items, count, count);
  }

  @SuppressWarnings("unchecked")
  public <T> T[] toArray(T[] array) {
    if (array.length < size()) {
      array = (T[]) Vm.newArray(Types.of(array), size());
    }
    int count = 0;
    for (E item : this) {
      if (count == array.length) {
        array = Arrays.copyOf(array, count + 1);
      }
      array[count++] = (T) item;
    }
    if (count < array.length) {
      array[count] = null;
    }
    return array;
  }

  public boolean containsAll(Collection<?> items) {
    for (Object item : items) {
      if (!contains(item)) {
        return false;
      }
    }
    return true;
  }

  public boolean addAll(Collection<? extends E> items) {
    boolean changed = false;
    for (E item : items) {
      changed |= add(item);
    }
    return changed;
  }

  public boolean removeAll(Collection<?> items) {
    return removeWhere(Objects.requireNonNull(items), true);
  }
  public boolean retainAll(Collection<?> items) {
    return removeWhere(Objects.requireNonNull(items), false);
  }

  /** Removes the elements that are among the others, or else those that are not. */
  boolean removeWhere(Collection<?> others, boolean among) {
    return Collection.super.removeIf(item -> others.contains(item) == among);
  }

  public void clear() {
    for (Iterator<E> items = iterator(); items.hasNext(); items.remove()) {
      items.next();
    }
  }

  public String toString() {
    StringBuilder text = new StringBuilder("[");
    for (Iterator<E> items = iterator(); items.hasNext();) {
      E item = items.next();
      text.append(item == this ? "(this Collection)" : String.valueOf(item));
      if (items.hasNext()) {
        text.append(", ");
      }
    }
    return text.append(']').toString();
  }
}
