package java.util;

final class ReversedList<E> extends AbstractList<E> {
  private final List<E> list;

  ReversedList(List<E> list) { this.list = list; }
  private int mirrored(int index) {
    return list.size() - 1 - Objects.checkIndex(index, list.size());
  }
  public int size() { return list.size(); }
  public E get(int index) { return list.get(mirrored(index)); }
  public E set(int index, E item) { return list.set(mirrored(index), item); }
  public void add(int index, E item) {
    list.add(size() - Lists.checkPosition(index, size()), item);
  }
  public E remove(int index) { return list.remove(mirrored(index)); }
  public void clear() { list.clear(); }
  public Iterator<E> iterator() { return new BackwardIterator<>(list.listIterator(list.size())); }
  public List<E> reversed() { return list; }
}
