package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/** Every writer holds the lock, since a thread can lose its turn between a test and a store. */
public class AtomicInteger extends Number implements Serializable {
  private volatile int value;

  public AtomicInteger() {}
  public AtomicInteger(int value) { this.value = value; }
  public final int get() { return value; }
  public final synchronized void set(int next) { value = next; }
  public final void lazySet(int next) { set(next); }
  public final synchronized int getAndIncrement() { return value++; }
  public final synchronized int getAndDecrement() { return value--; }
  public final synchronized int incrementAndGet() { return ++value; }
  public final synchronized int decrementAndGet() { return --value; }
  public final synchronized int addAndGet(int change) { return value += change; }
  public final int getAndAdd(int change) { return addAndGet(change) - change; }

  public final synchronized int getAndSet(int next) {
    int old = value;
    value = next;
    return old;
  }

  public final synchronized int compareAndExchange(int expected, int next) {
    int old = value;
    if (old == expected) {
      value = next;
    }
    return old;
  }

  public final boolean compareAndSet(int expected, int next) {
    return compareAndExchange(expected, next) == expected;
  }
  public final int getAndUpdate(IntUnaryOperator change) { return update(change, false); }
  public final int updateAndGet(IntUnaryOperator change) { return update(change, true); }
  public final int getAndAccumulate(int operand, IntBinaryOperator change) {
    return update(old -> change.applyAsInt(old, operand), false);
  }
  public final int accumulateAndGet(int operand, IntBinaryOperator change) {
    return update(old -> change.applyAsInt(old, operand), true);
  }

  private int update(IntUnaryOperator change, boolean givesNew) {
    while (true) {
      int old = value;
      int next = change.applyAsInt(old);
      if (compareAndSet(old, next)) {
        return givesNew ? next : old;
      }
    }
  }

  public int intValue() { return value; }
  public long longValue() { return value; }
  public float floatValue() { return value; }
  public double doubleValue() { return value; }
  public String toString() { return String.valueOf(value); }
}
