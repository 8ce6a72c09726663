package java.util;

/** The list of List.of, which holds no null and may not be asked for one. */
@SuppressWarnings("unchecked")
final class ImmutableList<E> extends ReadOnly.BaseList<E> implements RandomAccess {
  private final E[] items;

  private ImmutableList(Object[] items) { this.items = (E[]) items; }

  /** Nothing else may refer to the array. */
  static <E> List<E> owning(Object[] items) {
    for (Object item : items) {
      Objects.requireNonNull(item);
    }
    return new ImmutableList<>(items);
  }

  public int size() { return items.length; }

  public E get(int index) {
    int size = items.length;
    // The JDK has a class of its own for one or two elements, with another message.
    if ((index < 0 || index >= size) && (size == 1 || size == 2)) {
      throw outside(index);
    }
    return items[index];
  }

  private RuntimeException outside(int index) {
    return new IndexOutOfBoundsException("Index: " + index + " Size: " + items.length);
  }
  public boolean contains(Object item) { return indexOf(item) >= 0; }
  public int indexOf(Object item) {
    return Lists.indexOf(items, 0, items.length, Objects.requireNonNull(item));
  }
  public int lastIndexOf(Object item) {
    return Arrays.asList(items).lastIndexOf(Objects.requireNonNull(item));
  }
  public Object[] toArray() { return Lists.copy(items); }
  public E removeFirst() { throw ReadOnly.refusal(); }
  public E removeLast() { throw ReadOnly.refusal(); }
  public Iterator<E> iterator() {
    return new ArrayCursor<>(items) {
      public void remove() {
        throw ReadOnly.refusal();
      }
    };
  }

  public ListIterator<E> listIterator(int index) {
    if (index < 0 || index > items.length) {
      throw outside(index);
    }
    return new ReadOnly.TwoWayCursor<>(Arrays.asList(items).listIterator(index));
  }

  public List<E> subList(int from, int to) {
    Lists.checkSubList(from, to, items.length);
    return Collections.unmodifiableList(Arrays.asList(items).subList(from, to));
  }

  public boolean equals(Object object) {
    return object instanceof ImmutableList<?> other ? Arrays.equals(items, other.items)
                                                    : Arrays.asList(items).equals(object);
  }

  public int hashCode() { return Arrays.hashCode(items); }
}
