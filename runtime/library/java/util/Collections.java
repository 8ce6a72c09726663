package java.util;

@SuppressWarnings("unchecked")
public class Collections {
  private Collections() {}

  public static <T extends Comparable<? super T>> void sort(List<T> list) { list.sort(null); }
  public static <T> void sort(List<T> list, Comparator<? super T> order) { list.sort(order); }
  public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
    return binarySearch((List<T>) list, key, null);
  }

  public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> order) {
    List<?> items = indexed(list);
    return ArraySearch.find(0, items.size(), at -> ObjectSort.compare(items.get(at), key, order));
  }

  /** The list itself if indexing it is cheap; else a copy, which {@link #writeBack} stores. */
  private static List<?> indexed(List<?> list) {
    return list instanceof RandomAccess ? list : new ArrayList<>(list);
  }

  private static void writeBack(List<?> items, List<?> list) {
    if (items != list) {
      Lists.overwrite(list, items.toArray());
    }
  }

  public static void swap(List<?> list, int a, int b) {
    List<Object> items = (List<Object>) list;
    items.set(a, items.set(b, items.get(a)));
  }

  public static void reverse(List<?> list) {
    List<?> items = indexed(list);
    for (int low = 0, high = items.size() - 1; low < high; low++, high--) {
      swap(items, low, high);
    }
    writeBack(items, list);
  }

  public static void shuffle(List<?> list) { shuffle(list, new Random()); }

  public static void shuffle(List<?> list, Random random) {
    List<?> items = indexed(list);
    for (int count = items.size(); count > 1; count--) {
      swap(items, count - 1, random.nextInt(count));
    }
    writeBack(items, list);
  }

  public static void rotate(List<?> list, int distance) {
    int size = list.size();
    int shift = size == 0 ? 0 : Math.floorMod(distance, size);
    if (shift != 0) {
      reverse(list);
      reverse(list.subList(0, shift));
      reverse(list.subList(shift, size));
    }
  }

  public static <T> void fill(List<? super T> list, T item) {
    Lists.overwrite(list, nCopies(list.size(), item).toArray());
  }

  public static <T> void copy(List<? super T> to, List<? extends T> from) {
    if (from.size() > to.size()) {
      throw new IndexOutOfBoundsException("Source does not fit in dest");
    }
    Lists.overwrite(to, from.toArray());
  }

  public static <T> boolean replaceAll(List<T> list, T old, T item) {
    boolean changed = false;
    for (ListIterator<T> cursor = list.listIterator(); cursor.hasNext();) {
      if (Objects.equals(old, cursor.next())) {
        cursor.set(item);
        changed = true;
      }
    }
    return changed;
  }

  public static int indexOfSubList(List<?> list, List<?> wanted) {
    return findSubList(list, wanted, 0, 1);
  }
  public static int lastIndexOfSubList(List<?> list, List<?> wanted) {
    return findSubList(list, wanted, list.size() - wanted.size(), -1);
  }

  private static int findSubList(List<?> list, List<?> wanted, int at, int step) {
    Object[] items = list.toArray();
    Object[] part = wanted.toArray();
    for (; at >= 0 && at + part.length <= items.length; at += step) {
      if (Arrays.equals(part, 0, part.length, items, at, at + part.length)) {
        return at;
      }
    }
    return -1;
  }

  public static <T extends Object & Comparable<? super T>> T min(Collection<? extends T> items) {
    return extreme(items, null, false);
  }
  public static <T extends Object & Comparable<? super T>> T max(Collection<? extends T> items) {
    return extreme(items, null, true);
  }
  public static <T> T min(Collection<? extends T> items, Comparator<? super T> order) {
    return extreme(items, order, false);
  }
  public static <T> T max(Collection<? extends T> items, Comparator<? super T> order) {
    return extreme(items, order, true);
  }

  private static <T> T extreme(
      Collection<? extends T> items, Comparator<?> order, boolean greatest) {
    Iterator<? extends T> rest = items.iterator();
    T best = rest.next();
    while (rest.hasNext()) {
      T item = rest.next();
      int sign = ObjectSort.compare(item, best, order);
      if (greatest ? sign > 0 : sign < 0) {
        best = item;
      }
    }
    return best;
  }

  public static int frequency(Collection<?> items, Object wanted) {
    int count = 0;
    for (Object item : items) {
      if (Objects.equals(wanted, item)) {
        count++;
      }
    }
    return count;
  }

  public static boolean disjoint(Collection<?> a, Collection<?> b) {
    boolean searchesA = a instanceof Set || !(b instanceof Set) && a.size() > b.size();
    for (Object item : searchesA ? b : a) {
      if ((searchesA ? a : b).contains(item)) {
        return false;
      }
    }
    return true;
  }

  @SafeVarargs
  public static <T> boolean addAll(Collection<? super T> to, T... items) {
    boolean changed = false;
    for (T item : items) {
      changed |= to.add(item);
    }
    return changed;
  }

  public static <T> Comparator<T> reverseOrder() { return (Comparator<T>) NaturalOrder.FALLING; }

  public static <T> Comparator<T> reverseOrder(Comparator<T> order) {
    if (order == null || order instanceof NaturalOrder) {
      return order == null ? reverseOrder() : order.reversed();
    }
    return new Comparator<T>() {
      public int compare(T a, T b) {
        return order.compare(b, a);
      }
      public Comparator<T> reversed() {
        return order;
      }
    };
  }

  public static <T> List<T> nCopies(int count, T item) {
    if (count < 0) {
      throw new IllegalArgumentException("List length = " + count);
    }
    return new Repeats.OfList<>(count, item);
  }

  public static <T> List<T> emptyList() { return new Repeats.OfList<>(0, null); }
  public static <T> Set<T> emptySet() { return new Repeats.OfSet<>(0, null); }
  public static <K, V> Map<K, V> emptyMap() { return new Repeats.OfMap<K, V>(emptySet()); }
  public static <T> Iterator<T> emptyIterator() { return Collections.<T>emptyList().iterator(); }
  public static <T> List<T> singletonList(T item) { return new Repeats.OfList<>(1, item); }
  public static <T> Set<T> singleton(T item) { return new Repeats.OfSet<>(1, item); }
  public static <K, V> Map<K, V> singletonMap(K key, V value) {
    return new Repeats.OfMap<K, V>(singleton(new AbstractMap.SimpleImmutableEntry<>(key, value)));
  }
  public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> items) {
    return new ReadOnly.OfCollection<>(items);
  }
  public static <T> Set<T> unmodifiableSet(Set<? extends T> items) {
    return new ReadOnly.OfSet<>(items);
  }
  public static <T> List<T> unmodifiableList(List<? extends T> items) {
    return items instanceof RandomAccess ? new ReadOnly.OfIndexedList<>(items)
                                         : new ReadOnly.OfList<>(items);
  }
  public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> map) {
    return new ReadOnly.OfMap<>((Map<K, V>) map);
  }
  public static <T> Collection<T> synchronizedCollection(Collection<T> items) {
    return new Locked.OfCollection<>(items, null);
  }
  public static <T> Set<T> synchronizedSet(Set<T> items) { return new Locked.OfSet<>(items, null); }
  public static <T> List<T> synchronizedList(List<T> items) {
    return new Locked.OfList<>(items, null);
  }
  public static <K, V> Map<K, V> synchronizedMap(Map<K, V> map) { return new LockedMap<>(map); }

  public static <T> Enumeration<T> enumeration(Collection<T> items) {
    Iterator<T> rest = items.iterator();
    return new Enumeration<T>() {
      public boolean hasMoreElements() {
        return rest.hasNext();
      }
      public T nextElement() {
        return rest.next();
      }
    };
  }

  public static <T> ArrayList<T> list(Enumeration<T> items) {
    ArrayList<T> list = new ArrayList<>();
    while (items.hasMoreElements()) {
      list.add(items.nextElement());
    }
    return list;
  }
}
