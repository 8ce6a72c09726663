package java.util;

import java.io.Serializable;

public class LinkedHashSet<E>
    extends HashSet<E> implements SequencedSet<E>, Cloneable, Serializable {
  public LinkedHashSet() { super(new LinkedHashMap<>()); }
  public LinkedHashSet(int capacity) { super(new LinkedHashMap<>(capacity)); }
  public LinkedHashSet(int capacity, float load) { super(new LinkedHashMap<>(capacity, load)); }

  public LinkedHashSet(Collection<? extends E> items) {
    this();
    addAll(items);
  }

  private LinkedHashMap<E, Object> links() { return (LinkedHashMap<E, Object>) map; }
  public void addFirst(E item) { links().putFirst(item, MEMBER); }
  public void addLast(E item) { links().putLast(item, MEMBER); }
  public E getFirst() { return Mapping.keyOrFail(links().eldest); }
  public E getLast() { return Mapping.keyOrFail(links().youngest); }
  public E removeFirst() { return Mapping.keyOrFail(links().take(links().eldest)); }
  public E removeLast() { return Mapping.keyOrFail(links().take(links().youngest)); }
}
