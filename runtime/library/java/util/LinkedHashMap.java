package java.util;

public class LinkedHashMap<K, V> extends HashMap<K, V> implements SequencedMap<K, V> {
  static final class Link<K, V> extends Node<K, V> {
    Link<K, V> older;
    Link<K, V> younger;
  }

  Link<K, V> eldest;
  Link<K, V> youngest;
  private final boolean byUse;
  private boolean copying;

  public LinkedHashMap() {
    linked = true;
    byUse = false;
  }

  public LinkedHashMap(int capacity) { this(capacity, USUAL_LOAD, false); }
  public LinkedHashMap(int capacity, float load) { this(capacity, load, false); }

  public LinkedHashMap(int capacity, float load, boolean byUse) {
    super(capacity, load);
    linked = true;
    this.byUse = byUse;
  }

  public LinkedHashMap(Map<? extends K, ? extends V> other) {
    this();
    // A subclass is not yet constructed, and so is not asked what to evict.
    copying = true;
    storeAll(other);
    copying = false;
  }

  public static <K, V> LinkedHashMap<K, V> newLinkedHashMap(int count) {
    return new LinkedHashMap<>(capacityFor(count, "mappings"));
  }
  protected boolean removeEldestEntry(Map.Entry<K, V> eldest) { return false; }
  public V get(Object key) { return valueOr(key, null); }
  public V getOrDefault(Object key, V fallback) { return valueOr(key, fallback); }

  private V valueOr(Object key, V fallback) {
    Node<K, V> node = find(key);
    if (node == null) {
      return fallback;
    }
    if (byUse) {
      used(node);
    }
    return node.value;
  }

  public void clear() {
    super.clear();
    join(null, null);
  }

  public Map.Entry<K, V> firstEntry() { return Mapping.snapshot(eldest); }
  public Map.Entry<K, V> lastEntry() { return Mapping.snapshot(youngest); }
  public Map.Entry<K, V> pollFirstEntry() { return Mapping.snapshot(take(eldest)); }
  public Map.Entry<K, V> pollLastEntry() { return Mapping.snapshot(take(youngest)); }
  public V putFirst(K key, V value) { return putAtEnd(key, value, true); }
  public V putLast(K key, V value) { return putAtEnd(key, value, false); }

  private V putAtEnd(K key, V value, boolean first) {
    V old = put(key, value);
    Link<K, V> link = (Link<K, V>) find(key);
    if (link != null) {
      moveToEnd(link, first);
    }
    return old;
  }

  final Link<K, V> take(Link<K, V> link) {
    if (link != null) {
      unlink(link, true);
    }
    return link;
  }

  private void moveToEnd(Link<K, V> link, boolean first) {
    if (link != (first ? eldest : youngest)) {
      join(link.older, link.younger);
      Link<K, V> older = first ? null : youngest;
      join(link, first ? eldest : null);
      join(older, link);
      changes++;
    }
  }

  /** Null stands for an end of the list. */
  private void join(Link<K, V> older, Link<K, V> younger) {
    if (older == null) {
      eldest = younger;
    } else {
      older.younger = younger;
    }
    if (younger == null) {
      youngest = older;
    } else {
      younger.older = older;
    }
  }

  final void forget() {
    super.forget();
    join(null, null);
  }

  final Node<K, V> newNode() { return new Link<>(); }

  final void added(Node<K, V> node) {
    Link<K, V> link = (Link<K, V>) node;
    join(youngest, link);
    youngest = link;
  }

  final void used(Node<K, V> node) {
    if (byUse) {
      moveToEnd((Link<K, V>) node, false);
    }
  }

  final void removed(Node<K, V> node) {
    Link<K, V> link = (Link<K, V>) node;
    join(link.older, link.younger);
  }

  final void trim() {
    Link<K, V> candidate = eldest;
    if (!copying && removeEldestEntry(candidate)) {
      dropKey(candidate.key);
    }
  }
}
