package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

/** Every writer holds the lock, since a thread can lose its turn between a test and a store. */
public class AtomicLong extends Number implements Serializable {
  private volatile long value;

  public AtomicLong() {}
  public AtomicLong(long value) { this.value = value; }
  public final long get() { return value; }
  public final synchronized void set(long next) { value = next; }
  public final void lazySet(long next) { set(next); }
  public final synchronized long getAndIncrement() { return value++; }
  public final synchronized long getAndDecrement() { return value--; }
  public final synchronized long incrementAndGet() { return ++value; }
  public final synchronized long decrementAndGet() { return --value; }
  public final synchronized long addAndGet(long change) { return value += change; }
  public final long getAndAdd(long change) { return addAndGet(change) - change; }

  public final synchronized long getAndSet(long next) {
    long old = value;
    value = next;
    return old;
  }

  public final synchronized long compareAndExchange(long expected, long next) {
    long old = value;
    if (old == expected) {
      value = next;
    }
    return old;
  }

  public final boolean compareAndSet(long expected, long next) {
    return compareAndExchange(expected, next) == expected;
  }
  public final long getAndUpdate(LongUnaryOperator change) { return update(change, false); }
  public final long updateAndGet(LongUnaryOperator change) { return update(change, true); }
  public final long getAndAccumulate(long operand, LongBinaryOperator change) {
    return update(old -> change.applyAsLong(old, operand), false);
  }
  public final long accumulateAndGet(long operand, LongBinaryOperator change) {
    return update(old -> change.applyAsLong(old, operand), true);
  }

  private long update(LongUnaryOperator change, boolean givesNew) {
    while (true) {
      long old = value;
      long next = change.applyAsLong(old);
      if (compareAndSet(old, next)) {
        return givesNew ? next : old;
      }
    }
  }

  public int intValue() { return (int) value; }
  public long longValue() { return value; }
  public float floatValue() { return value; }
  public double doubleValue() { return value; }
  public String toString() { return String.valueOf(value); }
}
