package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import sde.internal.Vm;

/**
 * Chained buckets. Programs print their maps, so the order of iteration is the JDK's, which fixes
 * the spreading of hashes, the moments of growth, and the end of a chain that a new node joins.
 */
@SuppressWarnings("unchecked")
public class HashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
  static final float USUAL_LOAD = 0.75f;
  private static final int FIRST_BUCKETS = 16;
  private static final int MOST_BUCKETS = 1 << 30;

  /** A chain that passes this length gets an index, unless the table is small enough to grow. */
  private static final int LONGEST_CHAIN = 8;
  private static final int FEWEST_INDEXED_BUCKETS = 64;

  static class Node<K, V> extends Mapping<K, V> {
    int hash;
    Node<K, V> next;
  }

  /** Null until the first insertion. */
  Node<K, V>[] table;

  /** Parallel to the table, and null until a bucket needs one. */
  private BucketIndex<K, V>[] indices;
  private final float load;

  /** The size above which the table grows; before there is a table, its length or 0. */
  private int limit;
  int size;
  int changes;

  /** Set for a LinkedHashMap, whose hooks the others need not call. */
  boolean linked;

  public HashMap() { load = USUAL_LOAD; }
  public HashMap(int capacity) { this(capacity, USUAL_LOAD); }

  public HashMap(int capacity, float load) {
    if (capacity < 0) {
      throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
    }
    if (!(load > 0)) {
      throw new IllegalArgumentException("Illegal load factor: " + load);
    }
    this.load = load;
    limit = bucketsFor(capacity);
  }

  public HashMap(Map<? extends K, ? extends V> other) {
    this();
    storeAll(other);
  }

  public static <K, V> HashMap<K, V> newHashMap(int count) {
    return new HashMap<>(capacityFor(count, "mappings"));
  }

  static int capacityFor(int count, String things) {
    if (count < 0) {
      throw new IllegalArgumentException("Negative number of " + things + ": " + count);
    }
    return (int) Math.min((4L * count + 2) / 3, MOST_BUCKETS);
  }

  private static int bucketsFor(int capacity) {
    int buckets = 1;
    while (buckets < capacity && buckets < MOST_BUCKETS) {
      buckets <<= 1;
    }
    return buckets;
  }

  public int size() { return size; }
  public boolean isEmpty() { return size == 0; }
  public boolean containsKey(Object key) { return find(key) != null; }

  public V get(Object key) {
    Node<K, V> node = find(key);
    return node == null ? null : node.value;
  }

  public V getOrDefault(Object key, V fallback) {
    Node<K, V> node = find(key);
    return node == null ? fallback : node.value;
  }

  final Node<K, V> find(Object key) {
    Node<K, V>[] table = this.table;
    if (table == null) {
      return null;
    }
    int hash = key == null ? 0 : key.hashCode();
    hash ^= hash >>> 16;
    int bucket = hash & table.length - 1;
    if (indices != null && indices[bucket] != null) {
      return indices[bucket].find(hash, key);
    }
    Node<K, V> node = table[bucket];
    while (node != null
        && !(node.hash == hash && (node.key == key || key != null && key.equals(node.key)))) {
      node = node.next;
    }
    return node;
  }

  public V put(K key, V value) { return store(key, value, true); }
  public V putIfAbsent(K key, V value) { return store(key, value, false); }

  /** Repeats the walk of find, to have the chain's end without a second one. */
  final V store(K key, V value, boolean replaces) {
    int hash = key == null ? 0 : key.hashCode();
    hash ^= hash >>> 16;
    if (table == null) {
      grow();
    }
    int bucket = hash & table.length - 1;
    Node<K, V> node = table[bucket];
    Node<K, V> last = null;
    int length = 0;
    if (indices != null && indices[bucket] != null) {
      node = indices[bucket].find(hash, key);
    } else {
      for (; node != null
          && !(node.hash == hash && (node.key == key || key != null && key.equals(node.key)));
          node = node.next) {
        last = node;
        length++;
      }
    }
    if (node != null) {
      V old = node.value;
      if (replaces || old == null) {
        node.value = value;
      }
      if (linked) {
        used(node);
      }
      return old;
    }
    insert(bucket, last, hash, key, value);
    if (length >= LONGEST_CHAIN) {
      relieve(bucket);
    }
    if (size > limit) {
      grow();
    }
    if (linked) {
      trim();
    }
    return null;
  }

  /** A null predecessor means the front of the chain. An index chooses the place by itself. */
  private void insert(int bucket, Node<K, V> predecessor, int hash, K key, V value) {
    Node<K, V> node = linked ? newNode() : new Node<>();
    node.hash = hash;
    node.key = key;
    node.value = value;
    if (indices != null && indices[bucket] != null) {
      table[bucket] = indices[bucket].add(node);
    } else if (predecessor == null) {
      node.next = table[bucket];
      table[bucket] = node;
    } else {
      predecessor.next = node;
    }
    size++;
    changes++;
    if (linked) {
      added(node);
    }
  }

  private void relieve(int bucket) {
    if (table.length < FEWEST_INDEXED_BUCKETS) {
      grow();
    } else {
      index(bucket, null);
    }
  }

  /** Gives a bucket the index that it had before the table grew, or else a new one. */
  private void index(int bucket, BucketIndex<K, V> kept) {
    if (indices == null) {
      indices = new BucketIndex[table.length];
    }
    indices[bucket] = kept != null ? kept : new BucketIndex<>(table[bucket]);
    table[bucket] = indices[bucket].chain();
  }

  private void grow() {
    Node<K, V>[] old = table;
    int half = old == null ? 0 : old.length;
    if (half == MOST_BUCKETS) {
      limit = Integer.MAX_VALUE;
      return;
    }
    int buckets = old != null ? 2 * half : limit > 0 ? limit : FIRST_BUCKETS;
    Node<K, V>[] larger = new Node[buckets];
    for (int bucket = 0; bucket < half; bucket++) {
      Node<K, V> low = null;
      Node<K, V> high = null;
      for (Node<K, V> node = old[bucket], next; node != null; node = next) {
        next = node.next;
        node.next = null;
        if ((node.hash & half) == 0) {
          low = low == null ? (larger[bucket] = node) : (low.next = node);
        } else {
          high = high == null ? (larger[bucket + half] = node) : (high.next = node);
        }
      }
    }
    table = larger;
    limit = half >= FIRST_BUCKETS && limit > 0 ? 2 * limit : (int) (buckets * load);
    if (indices != null) {
      splitIndices();
    }
  }

  private void splitIndices() {
    BucketIndex<K, V>[] old = indices;
    indices = null;
    for (int bucket = 0; bucket < table.length; bucket++) {
      BucketIndex<K, V> index = old[bucket & old.length - 1];
      if (index != null && chainLength(bucket) >= LONGEST_CHAIN - 1) {
        index(bucket, table[bucket ^ old.length] == null ? index : null);
      }
    }
  }

  private int chainLength(int bucket) {
    int length = 0;
    for (Node<K, V> node = table[bucket]; node != null; node = node.next) {
      length++;
    }
    return length;
  }

  public void putAll(Map<? extends K, ? extends V> other) { storeAll(other); }

  final void storeAll(Map<? extends K, ? extends V> other) {
    int count = other.size();
    if (table == null && count > 0) {
      double wanted = count / (double) load;
      limit =
          Math.max(limit, bucketsFor((int) wanted < wanted ? (int) (wanted + 1) : (int) wanted));
    }
    while (table != null && count > limit) {
      grow();
    }
    for (Entry<? extends K, ? extends V> entry : other.entrySet()) {
      store(entry.getKey(), entry.getValue(), true);
    }
  }

  public V remove(Object key) {
    Node<K, V> node = find(key);
    if (node == null) {
      return null;
    }
    unlink(node, true);
    return node.value;
  }

  public boolean remove(Object key, Object value) {
    Node<K, V> node = find(key);
    return node != null && Objects.equals(value, node.value) && unlink(node, true);
  }

  /** An iterator must not have the rest of a chain reordered under it. Returns true. */
  final boolean unlink(Node<K, V> node, boolean mayReorder) {
    int bucket = node.hash & table.length - 1;
    Node<K, V> before = table[bucket];
    if (indices != null && indices[bucket] != null) {
      BucketIndex<K, V> index = indices[bucket];
      if (!index.remove(node, mayReorder)) {
        indices[bucket] = null;
      }
      table[bucket] = index.chain();
    } else if (before == node) {
      table[bucket] = node.next;
    } else {
      while (before.next != node) {
        before = before.next;
      }
      before.next = node.next;
    }
    size--;
    changes++;
    if (linked) {
      removed(node);
    }
    return true;
  }

  public void clear() {
    if (size > 0) {
      Arrays.fill(table, null);
    }
    indices = null;
    size = 0;
    changes++;
  }

  public V replace(K key, V value) {
    Node<K, V> node = find(key);
    return node == null ? null : overwrite(node, value);
  }

  public boolean replace(K key, V expected, V value) {
    Node<K, V> node = find(key);
    boolean held = node != null && Objects.equals(node.value, expected);
    if (held) {
      overwrite(node, value);
    }
    return held;
  }

  private V overwrite(Node<K, V> node, V value) {
    used(node);
    return node.setValue(value);
  }

  public V computeIfAbsent(K key, Function<? super K, ? extends V> maker) {
    Node<K, V> node = findToCompute(key, maker);
    if (node != null && node.value != null) {
      if (linked) {
        used(node);
      }
      return node.value;
    }
    int expected = changes;
    V value = maker.apply(key);
    return settle(expected, value == null ? null : node, key, value);
  }

  public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
    Objects.requireNonNull(change);
    Node<K, V> node = find(key);
    return node == null || node.value == null
        ? null
        : settle(changes, node, key, change.apply(key, node.value));
  }

  public V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
    Node<K, V> node = findToCompute(key, change);
    return settle(changes, node, key, change.apply(key, node == null ? null : node.value));
  }

  public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
    Node<K, V> node = findToCompute(key, value == null ? null : combine);
    return settle(changes, node, key,
        node == null || node.value == null ? value : combine.apply(node.value, value));
  }

  /** The computing methods grow the table before they insert, where put grows it afterwards. */
  private Node<K, V> findToCompute(K key, Object function) {
    if (function == null) {
      throw new NullPointerException();
    }
    if (size > limit || table == null) {
      grow();
    }
    return find(key);
  }

  /** Records a computed value, null for none, unless computing it changed the map. */
  private V settle(int expectedChanges, Node<K, V> node, K key, V value) {
    if (changes != expectedChanges) {
      throw new ConcurrentModificationException();
    }
    if (value == null) {
      if (node != null) {
        unlink(node, true);
      }
    } else if (node != null) {
      node.value = value;
      if (linked) {
        used(node);
      }
    } else {
      prepend(key, value);
    }
    return value;
  }

  private void prepend(K key, V value) {
    int hash = key == null ? 0 : key.hashCode();
    hash ^= hash >>> 16;
    int bucket = hash & table.length - 1;
    insert(bucket, null, hash, key, value);
    if ((indices == null || indices[bucket] == null) && chainLength(bucket) >= LONGEST_CHAIN) {
      relieve(bucket);
    }
    if (linked) {
      trim();
    }
  }

  public void forEach(BiConsumer<? super K, ? super V> action) {
    Objects.requireNonNull(action);
    HashCursor<Node<K, V>> nodes = iterateParts(ENTRIES);
    while (nodes.hasNext()) {
      Node<K, V> node = nodes.next();
      action.accept(node.key, node.value);
    }
    nodes.checkUnchanged();
  }

  public Set<Entry<K, V>> entrySet() { return new MapViews.Entries<>(this); }
  <T> HashCursor<T> iterateParts(int part) { return new HashCursor<>(this, part); }
  final Entry<K, V> findEntry(Object key) { return find(key); }

  final boolean dropKey(Object key) {
    Node<K, V> node = find(key);
    return node != null && unlink(node, true);
  }

  public Object clone() {
    HashMap<K, V> copy = (HashMap<K, V>) Vm.copyOf(this);
    copy.forget();
    copy.storeAll(this);
    return copy;
  }

  /** Empties the map without touching the nodes, which another map owns. */
  void forget() {
    table = null;
    indices = null;
    limit = 0;
    size = 0;
  }

  // The hooks of LinkedHashMap.
  Node<K, V> newNode() { return new Node<>(); }
  void added(Node<K, V> node) {}
  void used(Node<K, V> node) {}
  void removed(Node<K, V> node) {}
  void trim() {}
}
