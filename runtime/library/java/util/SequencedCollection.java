package java.util;

public interface SequencedCollection<E> extends Collection<E> {
  default void addFirst(E item) { throw new UnsupportedOperationException(); }
  default void addLast(E item) { throw new UnsupportedOperationException(); }
  E getFirst();
  E getLast();
  E removeFirst();
  E removeLast();
}
