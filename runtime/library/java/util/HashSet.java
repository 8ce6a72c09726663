package java.util;

import java.io.Serializable;
import sde.internal.Vm;

@SuppressWarnings("unchecked")
public class HashSet<E> extends AbstractSet<E> implements Set<E>, Cloneable, Serializable {
  /** Any value but null marks a member. */
  static final String MEMBER = "";

  HashMap<E, Object> map;

  public HashSet() { map = new HashMap<>(); }
  public HashSet(int capacity) { map = new HashMap<>(capacity); }
  public HashSet(int capacity, float load) { map = new HashMap<>(capacity, load); }
  HashSet(HashMap<E, Object> map) { this.map = map; }

  public HashSet(Collection<? extends E> items) {
    map = HashMap.newHashMap(Math.max(items.size(), 12));
    addAll(items);
  }

  public static <T> HashSet<T> newHashSet(int count) {
    return new HashSet<>(HashMap.capacityFor(count, "elements"));
  }
  public int size() { return map.size; }
  public boolean isEmpty() { return map.size == 0; }
  public boolean contains(Object item) { return map.find(item) != null; }
  public boolean add(E item) { return map.store(item, MEMBER, false) == null; }
  public boolean remove(Object item) { return map.dropKey(item); }
  public void clear() { map.clear(); }
  public Iterator<E> iterator() { return new HashCursor<>(map, AbstractMap.KEYS); }

  public Object clone() {
    HashSet<E> copy = (HashSet<E>) Vm.copyOf(this);
    copy.map = (HashMap<E, Object>) map.clone();
    return copy;
  }
}
