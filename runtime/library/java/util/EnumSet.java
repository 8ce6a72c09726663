package java.util;

import java.io.Serializable;

/** The keys of an EnumMap. */
public class EnumSet<E extends Enum<E>> extends AbstractSet<E> implements Cloneable, Serializable {
  private final EnumMap<E, Object> map;

  private EnumSet(Class<E> type) { map = new EnumMap<>(type); }
  public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) { return new EnumSet<>(type); }
  public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) {
    return complementOf(noneOf(type));
  }
  public static <E extends Enum<E>> EnumSet<E> copyOf(EnumSet<E> items) { return items.clone(); }
  public static <E extends Enum<E>> EnumSet<E> of(E a) {
    return noneOf(a.getDeclaringClass()).with(a);
  }
  public static <E extends Enum<E>> EnumSet<E> of(E a, E b) { return of(a).with(b); }
  public static <E extends Enum<E>> EnumSet<E> of(E a, E b, E c) { return of(a, b).with(c); }
  public static <E extends Enum<E>> EnumSet<E> of(E a, E b, E c, E d) {
    return of(a, b, c).with(d);
  }
  public static <E extends Enum<E>> EnumSet<E> of(E a, E b, E c, E d, E e) {
    return of(a, b, c, d).with(e);
  }

  @SafeVarargs
  public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) {
    return of(first).withAll(Arrays.asList(rest));
  }

  public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> items) {
    if (items instanceof EnumSet<E> set) {
      return set.clone();
    }
    if (items.isEmpty()) {
      throw new IllegalArgumentException("Collection is empty");
    }
    return of(items.iterator().next()).withAll(items);
  }

  public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> items) {
    EnumSet<E> others =
        noneOf(items.map.type).withAll(Arrays.asList(items.map.type.getEnumConstants()));
    others.removeAll(items);
    return others;
  }

  public static <E extends Enum<E>> EnumSet<E> range(E from, E to) {
    if (from.compareTo(to) > 0) {
      throw new IllegalArgumentException(from + " > " + to);
    }
    return of(from).withAll(Arrays.asList(from.getDeclaringClass().getEnumConstants())
            .subList(from.ordinal(), to.ordinal() + 1));
  }

  private EnumSet<E> with(E item) {
    add(item);
    return this;
  }

  private EnumSet<E> withAll(Collection<E> items) {
    addAll(items);
    return this;
  }

  public int size() { return map.size(); }
  public boolean contains(Object item) { return map.findEntry(item) != null; }
  public boolean add(E item) { return map.put(item, HashSet.MEMBER) == null; }
  public boolean remove(Object item) { return map.dropKey(item); }
  public Iterator<E> iterator() { return map.iterateParts(AbstractMap.KEYS); }
  public EnumSet<E> clone() { return noneOf(map.type).withAll(this); }
}
