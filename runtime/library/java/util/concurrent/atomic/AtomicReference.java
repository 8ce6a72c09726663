package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

public class AtomicReference<V> implements Serializable {
  private volatile V value;

  public AtomicReference() {}
  public AtomicReference(V value) { this.value = value; }
  public final V get() { return value; }
  public final synchronized void set(V next) { value = next; }
  public final void lazySet(V next) { set(next); }

  public final synchronized V getAndSet(V next) {
    V old = value;
    value = next;
    return old;
  }

  public final synchronized V compareAndExchange(V expected, V next) {
    V old = value;
    if (old == expected) {
      value = next;
    }
    return old;
  }

  public final boolean compareAndSet(V expected, V next) {
    return compareAndExchange(expected, next) == expected;
  }
  public final V getAndUpdate(UnaryOperator<V> change) { return update(change, false); }
  public final V updateAndGet(UnaryOperator<V> change) { return update(change, true); }
  public final V getAndAccumulate(V operand, BinaryOperator<V> change) {
    return update(old -> change.apply(old, operand), false);
  }
  public final V accumulateAndGet(V operand, BinaryOperator<V> change) {
    return update(old -> change.apply(old, operand), true);
  }

  private V update(UnaryOperator<V> change, boolean givesNew) {
    while (true) {
      V old = value;
      V next = change.apply(old);
      if (compareAndSet(old, next)) {
        return givesNew ? next : old;
      }
    }
  }

  public String toString() { return String.valueOf(value); }
}
