package java.util;

import java.io.Serializable;
import java.util.function.BiFunction;
import java.util.function.Function;
import sde.internal.Vm;

@SuppressWarnings("unchecked")
public class TreeMap<K, V>
    extends TreeView<K, V> implements NavigableMap<K, V>, Cloneable, Serializable {
  /** Null for the natural order. */
  private final Comparator<? super K> order;
  private Tree<K, V> tree = new Tree<>();
  private int size;
  int changes;

  public TreeMap() { order = null; }
  public TreeMap(Comparator<? super K> order) { this.order = order; }

  public TreeMap(Map<? extends K, ? extends V> other) {
    order = null;
    putAll(other);
  }

  public TreeMap(SortedMap<K, ? extends V> other) {
    order = other.comparator();
    storeAll(other);
  }

  private void storeAll(Map<K, ? extends V> other) {
    for (Entry<K, ? extends V> entry : other.entrySet()) {
      store(entry.getKey(), entry.getValue());
    }
  }

  public Comparator<? super K> comparator() { return order; }
  public int size() { return size; }
  public boolean isEmpty() { return size == 0; }
  final int compare(Object a, Object b) { return ObjectSort.compare(a, b, order); }

  final Tree.Branch<K, V> findEntry(Object key) {
    Comparator<? super K> order = this.order;
    Comparable<K> natural = order == null ? (Comparable<K>) Objects.requireNonNull(key) : null;
    Tree.Branch<K, V> branch = tree.root;
    while (branch != null) {
      int side = order == null ? natural.compareTo(branch.key) : order.compare((K) key, branch.key);
      if (side == 0) {
        break;
      }
      branch = side < 0 ? branch.left : branch.right;
    }
    return branch;
  }

  public V put(K key, V value) { return store(key, value); }

  private V store(K key, V value) {
    Comparator<? super K> order = this.order;
    Comparable<K> natural = order == null ? (Comparable<K>) Objects.requireNonNull(key) : null;
    Tree.Branch<K, V> parent = null;
    int side = size == 0 ? compare(key, key) : 0;
    for (Tree.Branch<K, V> at = tree.root; at != null; at = side < 0 ? at.left : at.right) {
      side = order == null ? natural.compareTo(at.key) : order.compare(key, at.key);
      if (side == 0) {
        return at.setValue(value);
      }
      parent = at;
    }
    Tree.Branch<K, V> branch = new Tree.Branch<>();
    branch.key = key;
    branch.value = value;
    tree.hang(branch, parent, side < 0);
    tree.rebalance(branch);
    size++;
    changes++;
    return null;
  }

  public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
    if (value == null || combine == null) {
      throw new NullPointerException();
    }
    Tree.Branch<K, V> branch = findEntry(key);
    return settle(changes, branch, key,
        branch == null || branch.value == null ? value : combine.apply(branch.value, value));
  }

  public V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
    Objects.requireNonNull(change);
    Tree.Branch<K, V> branch = findEntry(key);
    return settle(changes, branch, key, change.apply(key, branch == null ? null : branch.value));
  }

  public V computeIfAbsent(K key, Function<? super K, ? extends V> maker) {
    Objects.requireNonNull(maker);
    Tree.Branch<K, V> branch = findEntry(key);
    if (branch != null && branch.value != null) {
      return branch.value;
    }
    return settle(changes, null, key, maker.apply(key));
  }

  /** Records a computed value, null for none, unless computing it changed the map. */
  private V settle(int expectedChanges, Tree.Branch<K, V> branch, K key, V value) {
    checkUnchanged(expectedChanges);
    if (value == null) {
      take(branch);
    } else if (branch == null) {
      store(key, value);
    } else {
      branch.value = value;
    }
    return value;
  }

  final void checkUnchanged(int expectedChanges) {
    if (changes != expectedChanges) {
      throw new ConcurrentModificationException();
    }
  }

  final void unlink(Tree.Branch<K, V> branch) {
    tree.detach(branch);
    size--;
    changes++;
  }

  public void clear() {
    tree.root = null;
    size = 0;
    changes++;
  }

  final Tree.Branch<K, V> end(boolean first) {
    return size == 0 ? null : tree.root.outermost(first);
  }

  final Tree.Branch<K, V> nearest(K key, boolean before, boolean inclusive) {
    Comparator<? super K> order = this.order;
    Tree.Branch<K, V> best = null;
    for (Tree.Branch<K, V> at = tree.root; at != null;) {
      int side =
          order == null ? ((Comparable<K>) key).compareTo(at.key) : order.compare(key, at.key);
      if (side == 0 && inclusive) {
        return at;
      }
      boolean qualifies = before ? side > 0 : side < 0;
      if (qualifies) {
        best = at;
      }
      at = qualifies == before ? at.right : at.left;
    }
    return best;
  }

  final TreeMap<K, V> whole() { return this; }
  final TreeRange<K, V> asRange() { return new TreeRange<>(this, null, null, false); }
  final <T> Iterator<T> iterateParts(int part) { return new Cursor<>(part, false); }

  public Object clone() {
    TreeMap<K, V> copy = (TreeMap<K, V>) Vm.copyOf(this);
    copy.tree = new Tree<>();
    copy.size = 0;
    copy.storeAll(this);
    return copy;
  }
}
