package javax.realtime;

import sde.internal.Task;

/** Something that happens, and the handlers that it releases. */
public class AsyncEvent {
  private static final AsyncEventHandler[] NONE = {};

  /** Guards every field, a timer's too. */
  final Object lock = new Object();

  private AsyncEventHandler[] handlers = NONE;

  /** Whether its handlers keep their threads for it. A timer's do only while it counts. */
  private boolean isHolding;

  /** A bit for each of the host's events that it is bound to. */
  private int happenings;

  public AsyncEvent() {
    this(true);
  }

  AsyncEvent(boolean isHolding) {
    this.isHolding = isHolding;
  }

  public void addHandler(AsyncEventHandler handler) {
    if (handler == null) {
      throw new IllegalArgumentException("the handler is null");
    }
    add(handler);
  }

  public void removeHandler(AsyncEventHandler handler) {
    synchronized (lock) {
      int index = indexOf(handler);
      if (index >= 0) {
        AsyncEventHandler[] rest = new AsyncEventHandler[handlers.length - 1];
        System.arraycopy(handlers, 0, rest, 0, index);
        System.arraycopy(handlers, index + 1, rest, index, rest.length - index);
        handlers = rest;
        if (isHolding) {
          handler.bind(happenings, -1);
          handler.letGo();
        }
      }
    }
  }

  /** Replaces every handler. Null leaves none. */
  public void setHandler(AsyncEventHandler handler) {
    synchronized (lock) {
      if (handler != null) {
        addHandler(handler);
      }
      for (AsyncEventHandler other : handlers) {
        if (other != handler) {
          removeHandler(other);
        }
      }
    }
  }

  public boolean handledBy(AsyncEventHandler handler) {
    synchronized (lock) {
      return indexOf(handler) >= 0;
    }
  }

  public void fire() {
    synchronized (lock) {
      release(1);
    }
  }

  /** The happening "N", from 0 to 31, is the host's call of sdevm_fire(vm, N). */
  public void bindTo(String happening) {
    synchronized (lock) {
      rebind(bitOf(happening) & ~happenings, 1);
    }
  }

  public void unbindTo(String happening) {
    synchronized (lock) {
      if ((happenings & bitOf(happening)) == 0) {
        throw new UnknownHappeningException("the event is not bound to " + happening);
      }
      rebind(bitOf(happening), -1);
    }
  }

  final void add(AsyncEventHandler handler) {
    synchronized (lock) {
      if (indexOf(handler) < 0) {
        AsyncEventHandler[] more = new AsyncEventHandler[handlers.length + 1];
        System.arraycopy(handlers, 0, more, 0, handlers.length);
        more[handlers.length] = handler;
        if (isHolding) {
          handler.hold();
          handler.bind(happenings, 1);
        }
        handlers = more;
      }
    }
  }

  // The callers of the next three hold the lock.

  /** The most urgent go first, since each may pre-empt the caller as soon as it is released. */
  final void release(int count) {
    for (int sorted = 1; sorted < handlers.length; sorted++) {
      AsyncEventHandler handler = handlers[sorted];
      int index = sorted;
      for (; index > 0 && handlers[index - 1].priority() < handler.priority(); index--) {
        handlers[index] = handlers[index - 1];
      }
      handlers[index] = handler;
    }
    for (AsyncEventHandler handler : handlers) {
      handler.addFirings(count);
    }
  }

  final int greatestPriority() {
    int greatest = Task.LEAST_REAL_TIME;
    for (AsyncEventHandler handler : handlers) {
      greatest = Math.max(greatest, handler.priority());
    }
    return greatest;
  }

  /** Changes nothing if there is no room for some handler's thread. */
  final void setHolding(boolean wanted) {
    int held = isHolding ? handlers.length : 0;
    try {
      for (; wanted && held < handlers.length; held++) {
        handlers[held].hold();
      }
      isHolding = wanted;
    } finally {
      while (!isHolding && held > 0) {
        handlers[--held].letGo();
      }
    }
  }

  private void rebind(int bit, int change) {
    for (AsyncEventHandler handler : handlers) {
      handler.bind(bit, change);
    }
    happenings ^= bit;
  }

  private int indexOf(AsyncEventHandler handler) {
    int index = handlers.length - 1;
    while (index >= 0 && handlers[index] != handler) {
      index--;
    }
    return index;
  }

  private static int bitOf(String happening) {
    if (happening == null) {
      throw new IllegalArgumentException("the happening is null");
    }
    for (int event = 0; event < Integer.SIZE; event++) {
      if (happening.equals(Integer.toString(event))) {
        return 1 << event;
      }
    }
    throw new UnknownHappeningException(happening + " is not a number from 0 to 31");
  }
}
