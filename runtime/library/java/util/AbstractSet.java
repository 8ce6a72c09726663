package java.util;

public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
  protected AbstractSet() {}

  public boolean equals(Object object) {
    try {
      return object == this
          || object instanceof Set<?> other && other.size() == size() && containsAll(other);
    } catch (ClassCastException | NullPointerException foreign) {
      return false;
    }
  }

  public int hashCode() {
    int hash = 0;
    for (E item : this) {
      hash += item == null ? 0 : item.hashCode();
    }
    return hash;
  }

  public boolean removeAll(Collection<?> items) {
    if (size() <= Objects.requireNonNull(items).size()) {
      return super.removeAll(items);
    }
    boolean changed = false;
    for (Object item : items) {
      changed |= remove(item);
    }
    return changed;
  }
}
