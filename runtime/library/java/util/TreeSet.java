package java.util;

import java.io.Serializable;
import sde.internal.Vm;

/** Also serves as the key set of a TreeMap, to which nothing can be added. */
@SuppressWarnings("unchecked")
public class TreeSet<E> extends AbstractSet<E> implements NavigableSet<E>, Cloneable, Serializable {
  private TreeView<E, Object> map;
  private final boolean growable;

  public TreeSet() { this(new TreeMap<>(), true); }
  public TreeSet(Comparator<? super E> order) { this(new TreeMap<>(order), true); }

  public TreeSet(Collection<? extends E> items) {
    this();
    addAll(items);
  }

  public TreeSet(SortedSet<E> items) {
    this(items.comparator());
    addAll(items);
  }

  TreeSet(NavigableMap<E, ?> map, boolean growable) {
    this.map = (TreeView<E, Object>) map;
    this.growable = growable;
  }

  public boolean add(E item) {
    if (!growable) {
      throw new UnsupportedOperationException();
    }
    return map.put(item, HashSet.MEMBER) == null;
  }

  public int size() { return map.size(); }
  public boolean isEmpty() { return map.isEmpty(); }
  public boolean contains(Object item) { return map.findEntry(item) != null; }
  public boolean remove(Object item) { return map.dropKey(item); }
  public void clear() { map.clear(); }
  public Iterator<E> iterator() { return map.iterateParts(AbstractMap.KEYS); }
  public Iterator<E> descendingIterator() { return descendingSet().iterator(); }
  public Comparator<? super E> comparator() { return map.comparator(); }
  public E first() { return map.firstKey(); }
  public E last() { return map.lastKey(); }
  public E lower(E item) { return map.lowerKey(item); }
  public E floor(E item) { return map.floorKey(item); }
  public E ceiling(E item) { return map.ceilingKey(item); }
  public E higher(E item) { return map.higherKey(item); }
  public E pollFirst() { return TreeView.keyOrNull(map.take(map.end(true))); }
  public E pollLast() { return TreeView.keyOrNull(map.take(map.end(false))); }
  public NavigableSet<E> descendingSet() { return over(map.descendingMap()); }
  public NavigableSet<E> subSet(E from, boolean withFrom, E to, boolean withTo) {
    return over(map.subMap(from, withFrom, to, withTo));
  }
  public NavigableSet<E> headSet(E to, boolean inclusive) {
    return over(map.headMap(to, inclusive));
  }
  public NavigableSet<E> tailSet(E from, boolean inclusive) {
    return over(map.tailMap(from, inclusive));
  }
  public SortedSet<E> subSet(E from, E to) { return subSet(from, true, to, false); }
  public SortedSet<E> headSet(E to) { return headSet(to, false); }
  public SortedSet<E> tailSet(E from) { return tailSet(from, true); }
  private NavigableSet<E> over(NavigableMap<E, ?> range) { return new TreeSet<>(range, growable); }

  public Object clone() {
    TreeSet<E> copy = (TreeSet<E>) Vm.copyOf(this);
    copy.map = new TreeMap<>(map);
    return copy;
  }
}
