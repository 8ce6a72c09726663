package java.lang;

import sde.internal.Task;
import sde.internal.Types;
import sde.internal.Vm;
import sde.internal.Waits;

public class Object {
  public Object() {}

  public final Class<?> getClass() {
    return Types.mirror(Types.of(this));
  }

  public int hashCode() {
    return Vm.identityHash(this);
  }

  public boolean equals(Object other) {
    return this == other;
  }

  protected Object clone() throws CloneNotSupportedException {
    if (!(this instanceof Cloneable)) {
      throw new CloneNotSupportedException(Types.name(Types.of(this)));
    }
    return Vm.copyOf(this);
  }

  public String toString() {
    return Types.name(Types.of(this)) + "@" + Integer.toHexString(hashCode());
  }

  public final void notify() {
    if (!Task.signal(this, false)) {
      throw Waits.notOwner();
    }
    Waits.notifications++;
  }

  public final void notifyAll() {
    if (!Task.signal(this, true)) {
      throw Waits.notOwner();
    }
  }

  public final void wait() throws InterruptedException {
    Waits.await(this, Task.NEVER);
  }

  public final void wait(long millis) throws InterruptedException {
    Waits.await(this, millis == 0 ? Task.NEVER : Waits.deadline(millis, 0));
  }

  public final void wait(long millis, int nanos) throws InterruptedException {
    Waits.await(this, millis == 0 && nanos == 0 ? Task.NEVER : Waits.deadline(millis, nanos));
  }

  /** The machine never calls this. */
  protected void finalize() throws Throwable {}
}
