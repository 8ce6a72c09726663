package javax.realtime;

/** A real-time priority. A change reaches every thread and handler that has this object. */
public class PriorityParameters extends SchedulingParameters {
  private final Object lock = new Object();
  private int priority;

  /** The live threads that have it, linked through their own fields. */
  private RealtimeThread firstUser;

  public PriorityParameters(int priority) {
    this.priority = priority;
  }

  public int getPriority() {
    return priority;
  }

  public void setPriority(int priority) {
    synchronized (lock) {
      if (firstUser != null) {
        PriorityScheduler.requireInRange(priority);
      }
      this.priority = priority;
      for (RealtimeThread user = firstUser; user != null; user = user.nextUser) {
        user.prioritize(priority);
      }
    }
  }

  @Override
  public String toString() {
    return Integer.toString(priority);
  }

  final void addUser(RealtimeThread thread) {
    synchronized (lock) {
      PriorityScheduler.requireInRange(priority);
      thread.previousUser = null;
      thread.nextUser = firstUser;
      if (firstUser != null) {
        firstUser.previousUser = thread;
      }
      firstUser = thread;
      thread.prioritize(priority);
    }
  }

  final void removeUser(RealtimeThread thread) {
    synchronized (lock) {
      if (thread.previousUser == null) {
        firstUser = thread.nextUser;
      } else {
        thread.previousUser.nextUser = thread.nextUser;
      }
      if (thread.nextUser != null) {
        thread.nextUser.previousUser = thread.previousUser;
      }
      thread.previousUser = null;
      thread.nextUser = null;
    }
  }
}
