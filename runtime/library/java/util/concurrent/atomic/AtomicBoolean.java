package java.util.concurrent.atomic;

import java.io.Serializable;

public class AtomicBoolean implements Serializable {
  private volatile boolean value;

  public AtomicBoolean() {}
  public AtomicBoolean(boolean value) { this.value = value; }
  public final boolean get() { return value; }
  public final synchronized void set(boolean next) { value = next; }
  public final void lazySet(boolean next) { set(next); }

  public final synchronized boolean getAndSet(boolean next) {
    boolean old = value;
    value = next;
    return old;
  }

  public final synchronized boolean compareAndExchange(boolean expected, boolean next) {
    boolean old = value;
    if (old == expected) {
      value = next;
    }
    return old;
  }

  public final boolean compareAndSet(boolean expected, boolean next) {
    return compareAndExchange(expected, next) == expected;
  }
  public String toString() { return String.valueOf(value); }
}
