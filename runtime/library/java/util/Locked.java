package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Collections whose every method holds a lock. Their users must hold it while they iterate. */
final class Locked {
  private Locked() {}

  static class OfCollection<E> implements Collection<E>, Serializable {
    final Collection<E> items;
    final Object lock;

    /** A view shares the lock of its owner; with none, it is its own lock. */
    OfCollection(Collection<E> items, Object owner) {
      this.items = Objects.requireNonNull(items);
      lock = owner == null ? this : owner;
    }

    public Iterator<E> iterator() { return items.iterator(); }

    public int size() {
      synchronized (lock) {
        return items.size();
      }
    }

    public boolean isEmpty() {
      synchronized (lock) {
        return items.isEmpty();
      }
    }

    public boolean contains(Object item) {
      synchronized (lock) {
        return items.contains(item);
      }
    }

    public boolean containsAll(Collection<?> others) {
      synchronized (lock) {
        return items.containsAll(others);
      }
    }

    public Object[] toArray() {
      synchronized (lock) {
        return items.toArray();
      }
    }

    public <T> T[] toArray(T[] array) {
      synchronized (lock) {
        return items.toArray(array);
      }
    }

    public boolean add(E item) {
      synchronized (lock) {
        return items.add(item);
      }
    }

    public boolean addAll(Collection<? extends E> others) {
      synchronized (lock) {
        return items.addAll(others);
      }
    }

    public boolean remove(Object item) {
      synchronized (lock) {
        return items.remove(item);
      }
    }

    public boolean removeAll(Collection<?> others) {
      synchronized (lock) {
        return items.removeAll(others);
      }
    }

    public boolean retainAll(Collection<?> others) {
      synchronized (lock) {
        return items.retainAll(others);
      }
    }

    public boolean removeIf(Predicate<? super E> test) {
      synchronized (lock) {
        return items.removeIf(test);
      }
    }

    public void clear() {
      synchronized (lock) {
        items.clear();
      }
    }

    public void forEach(Consumer<? super E> action) {
      synchronized (lock) {
        items.forEach(action);
      }
    }

    public String toString() {
      synchronized (lock) {
        return items.toString();
      }
    }
  }

  static class OfSet<E> extends OfCollection<E> implements Set<E> {
    OfSet(Set<E> items, Object owner) { super(items, owner); }

    public boolean equals(Object other) {
      synchronized (lock) {
        return items.equals(other);
      }
    }

    public int hashCode() {
      synchronized (lock) {
        return items.hashCode();
      }
    }
  }

  static final class OfList<E> extends OfCollection<E> implements List<E> {
    private final List<E> list;

    OfList(List<E> list, Object owner) {
      super(list, owner);
      this.list = list;
    }

    public ListIterator<E> listIterator() { return list.listIterator(); }
    public ListIterator<E> listIterator(int index) { return list.listIterator(index); }

    public List<E> subList(int from, int to) {
      synchronized (lock) {
        return new OfList<>(list.subList(from, to), lock);
      }
    }

    public E get(int index) {
      synchronized (lock) {
        return list.get(index);
      }
    }

    public E set(int index, E item) {
      synchronized (lock) {
        return list.set(index, item);
      }
    }

    public void add(int index, E item) {
      synchronized (lock) {
        list.add(index, item);
      }
    }

    public boolean addAll(int index, Collection<? extends E> others) {
      synchronized (lock) {
        return list.addAll(index, others);
      }
    }

    public E remove(int index) {
      synchronized (lock) {
        return list.remove(index);
      }
    }

    public int indexOf(Object item) {
      synchronized (lock) {
        return list.indexOf(item);
      }
    }

    public int lastIndexOf(Object item) {
      synchronized (lock) {
        return list.lastIndexOf(item);
      }
    }

    public void replaceAll(UnaryOperator<E> change) {
      synchronized (lock) {
        list.replaceAll(change);
      }
    }

    public void sort(Comparator<? super E> order) {
      synchronized (lock) {
        list.sort(order);
      }
    }

    public boolean equals(Object other) {
      synchronized (lock) {
        return list.equals(other);
      }
    }

    public int hashCode() {
      synchronized (lock) {
        return list.hashCode();
      }
    }
  }
}
