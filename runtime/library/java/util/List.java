package java.util;

import java.util.function.UnaryOperator;

@SuppressWarnings("unchecked")
public interface List<E> extends SequencedCollection<E> {
  E get(int index);
  E set(int index, E item);
  void add(int index, E item);
  boolean addAll(int index, Collection<? extends E> items);
  E remove(int index);
  int indexOf(Object item);
  int lastIndexOf(Object item);
  ListIterator<E> listIterator();
  ListIterator<E> listIterator(int index);
  List<E> subList(int from, int to);

  default void replaceAll(UnaryOperator<E> change) {
    Objects.requireNonNull(change);
    for (ListIterator<E> cursor = listIterator(); cursor.hasNext();) {
      cursor.set(change.apply(cursor.next()));
    }
  }

  default void sort(Comparator<? super E> order) {
    Object[] items = toArray();
    ObjectSort.sort(items, 0, items.length, order);
    Lists.overwrite(this, items);
  }

  default void addFirst(E item) { add(0, item); }
  default void addLast(E item) { add(item); }
  default E getFirst() { return get(Lists.endIndex(this, false)); }
  default E getLast() { return get(Lists.endIndex(this, true)); }
  default E removeFirst() { return remove(Lists.endIndex(this, false)); }
  default E removeLast() { return remove(Lists.endIndex(this, true)); }
  default List<E> reversed() { return new ReversedList<>(this); }

  static <E> List<E> of() { return ImmutableList.owning(new Object[] {}); }
  static <E> List<E> of(E a) { return ImmutableList.owning(new Object[] {a}); }
  static <E> List<E> of(E a, E b) { return ImmutableList.owning(new Object[] {a, b}); }
  static <E> List<E> of(E a, E b, E c) { return ImmutableList.owning(new Object[] {a, b, c}); }
  static <E> List<E> of(E a, E b, E c, E d) {
    return ImmutableList.owning(new Object[] {a, b, c, d});
  }
  static <E> List<E> of(E a, E b, E c, E d, E e) {
    return ImmutableList.owning(new Object[] {a, b, c, d, e});
  }
  static <E> List<E> of(E a, E b, E c, E d, E e, E f) {
    return ImmutableList.owning(new Object[] {a, b, c, d, e, f});
  }
  static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g) {
    return ImmutableList.owning(new Object[] {a, b, c, d, e, f, g});
  }
  static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g, E h) {
    return ImmutableList.owning(new Object[] {a, b, c, d, e, f, g, h});
  }
  static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i) {
    return ImmutableList.owning(new Object[] {a, b, c, d, e, f, g, h, i});
  }
  static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i, E j) {
    return ImmutableList.owning(new Object[] {a, b, c, d, e, f, g, h, i, j});
  }

  @SafeVarargs
  static <E> List<E> of(E... items) {
    return ImmutableList.owning(Lists.copy(items));
  }

  static <E> List<E> copyOf(Collection<? extends E> items) {
    return items instanceof ImmutableList ? (List<E>) items : (List<E>) of(items.toArray());
  }
}
