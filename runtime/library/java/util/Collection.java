package java.util;

import java.util.function.IntFunction;
import java.util.function.Predicate;

public interface Collection<E> extends Iterable<E> {
  int size();
  boolean isEmpty();
  boolean contains(Object item);
  boolean containsAll(Collection<?> items);
  Iterator<E> iterator();
  Object[] toArray();
  <T> T[] toArray(T[] array);
  boolean add(E item);
  boolean addAll(Collection<? extends E> items);
  boolean remove(Object item);
  boolean removeAll(Collection<?> items);
  boolean retainAll(Collection<?> items);
  void clear();
  boolean equals(Object other);
  int hashCode();

  default<T> T[] toArray(IntFunction<T[]> maker) { return toArray(maker.apply(0)); }

  default boolean removeIf(Predicate<? super E> test) {
    Objects.requireNonNull(test);
    boolean changed = false;
    for (Iterator<E> items = iterator(); items.hasNext();) {
      if (test.test(items.next())) {
        items.remove();
        changed = true;
      }
    }
    return changed;
  }
}
