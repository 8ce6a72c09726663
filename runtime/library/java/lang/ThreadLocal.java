package java.lang;

import java.util.Objects;
import java.util.function.Supplier;

/** The machine has no weak references: a value lives until it is removed or its Thread is freed. */
public class ThreadLocal<T> {
  private static int count;

  private final int number = nextNumber();

  public ThreadLocal() {}

  private static synchronized int nextNumber() {
    return count++;
  }

  public static <S> ThreadLocal<S> withInitial(Supplier<? extends S> supplier) {
    Objects.requireNonNull(supplier);
    return new ThreadLocal<S>() {
      @Override
      protected S initialValue() {
        return supplier.get();
      }
    };
  }

  protected T initialValue() {
    return null;
  }

  @SuppressWarnings("unchecked")
  public T get() {
    Entry entry = values().find(this);
    if (entry != null) {
      return (T) entry.value;
    }
    T value = initialValue();
    values().put(this, value);
    return value;
  }

  public void set(T value) {
    values().put(this, value);
  }

  public void remove() {
    values().remove(this);
  }

  private static Values values() {
    Thread thread = Thread.currentThread();
    if (thread.locals == null) {
      thread.locals = new Values();
    }
    return thread.locals;
  }

  private static final class Entry {
    ThreadLocal<?> key;
    Object value;
    Entry next;
  }

  /** One thread's values, in a chained hash table. */
  static final class Values {
    private Entry[] chains = new Entry[4];
    private int size;

    private Entry find(ThreadLocal<?> key) {
      Entry entry = chains[key.number & chains.length - 1];
      while (entry != null && entry.key != key) {
        entry = entry.next;
      }
      return entry;
    }

    private void put(ThreadLocal<?> key, Object value) {
      Entry entry = find(key);
      if (entry == null) {
        if (size == chains.length) {
          grow();
        }
        entry = new Entry();
        entry.key = key;
        link(entry);
        size++;
      }
      entry.value = value;
    }

    private void remove(ThreadLocal<?> key) {
      int index = key.number & chains.length - 1;
      Entry chain = chains[index];
      size -= find(key) == null ? 0 : 1;
      chains[index] = null;
      relink(chain, key);
    }

    private void grow() {
      Entry[] old = chains;
      chains = new Entry[2 * old.length];
      for (Entry chain : old) {
        relink(chain, null);
      }
    }

    private void relink(Entry chain, ThreadLocal<?> except) {
      while (chain != null) {
        Entry entry = chain;
        chain = chain.next;
        if (entry.key != except) {
          link(entry);
        }
      }
    }

    private void link(Entry entry) {
      int index = entry.key.number & chains.length - 1;
      entry.next = chains[index];
      chains[index] = entry;
    }

    /** The values with which a child of this thread starts. */
    @SuppressWarnings("unchecked")
    Values inherited() {
      Values child = new Values();
      for (Entry chain : chains) {
        for (Entry entry = chain; entry != null; entry = entry.next) {
          if (entry.key instanceof InheritableThreadLocal) {
            Object value = ((InheritableThreadLocal<Object>) entry.key).childValue(entry.value);
            child.put(entry.key, value);
          }
        }
      }
      return child;
    }
  }
}
