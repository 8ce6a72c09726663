package java.util;

/** Walks a HashMap bucket by bucket, or a LinkedHashMap along its list. */
@SuppressWarnings("unchecked")
final class HashCursor<T> implements Iterator<T> {
  private final HashMap<Object, Object> map;
  private final int part;
  private int expectedChanges;
  private int nextBucket;
  private HashMap.Node<Object, Object> next;
  private HashMap.Node<Object, Object> current;

  HashCursor(HashMap<?, ?> walked, int part) {
    map = (HashMap<Object, Object>) walked;
    this.part = part;
    expectedChanges = map.changes;
    if (map.linked) {
      next = ((LinkedHashMap<Object, Object>) map).eldest;
    } else if (map.size > 0) {
      do {
        next = map.table[nextBucket++];
      } while (next == null);
    }
  }

  public boolean hasNext() { return next != null; }

  public T next() {
    HashMap.Node<Object, Object> node = next;
    if (map.changes != expectedChanges || node == null) {
      checkUnchanged();
      throw new NoSuchElementException();
    }
    HashMap.Node<Object, Object> following = node.next;
    if (map.linked) {
      following = ((LinkedHashMap.Link<Object, Object>) node).younger;
    } else if (following == null) {
      HashMap.Node<Object, Object>[] table = map.table;
      int bucket = nextBucket;
      for (int end = table.length; following == null && bucket < end; bucket++) {
        following = table[bucket];
      }
      nextBucket = bucket;
    }
    next = following;
    current = node;
    return (T) (part == AbstractMap.ENTRIES ? node
            : part == AbstractMap.KEYS      ? node.key
                                            : node.value);
  }

  public void remove() {
    if (current == null) {
      throw new IllegalStateException();
    }
    checkUnchanged();
    map.unlink(current, false);
    current = null;
    expectedChanges = map.changes;
  }

  void checkUnchanged() {
    if (map.changes != expectedChanges) {
      throw new ConcurrentModificationException();
    }
  }
}
