package java.util;

@SuppressWarnings("unchecked")
public interface Set<E> extends Collection<E> {
  static <E> Set<E> of() { return Immutables.set(new Object[] {}); }
  static <E> Set<E> of(E a) { return Immutables.set(new Object[] {a}); }
  static <E> Set<E> of(E a, E b) { return Immutables.set(new Object[] {a, b}); }
  static <E> Set<E> of(E a, E b, E c) { return Immutables.set(new Object[] {a, b, c}); }
  static <E> Set<E> of(E a, E b, E c, E d) { return Immutables.set(new Object[] {a, b, c, d}); }
  static <E> Set<E> of(E a, E b, E c, E d, E e) {
    return Immutables.set(new Object[] {a, b, c, d, e});
  }
  static <E> Set<E> of(E a, E b, E c, E d, E e, E f) {
    return Immutables.set(new Object[] {a, b, c, d, e, f});
  }
  static <E> Set<E> of(E a, E b, E c, E d, E e, E f, E g) {
    return Immutables.set(new Object[] {a, b, c, d, e, f, g});
  }
  static <E> Set<E> of(E a, E b, E c, E d, E e, E f, E g, E h) {
    return Immutables.set(new Object[] {a, b, c, d, e, f, g, h});
  }
  static <E> Set<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i) {
    return Immutables.set(new Object[] {a, b, c, d, e, f, g, h, i});
  }
  static <E> Set<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i, E j) {
    return Immutables.set(new Object[] {a, b, c, d, e, f, g, h, i, j});
  }

  @SafeVarargs
  static <E> Set<E> of(E... items) {
    return Immutables.set(items);
  }

  static <E> Set<E> copyOf(Collection<? extends E> items) {
    return Immutables.set(new LinkedHashSet<>(items).toArray());
  }
}
