package javax.realtime;

import sde.internal.Task;

/** Fixed priorities from 11 to 38, strictly pre-emptive, and first come first served in each. */
public class PriorityScheduler extends Scheduler {
  private static final int LEAST = Task.LEAST_REAL_TIME;
  private static final int GREATEST = Task.GREATEST_REAL_TIME;
  private static final int NORMAL = LEAST + (GREATEST - LEAST) / 3;
  private static final PriorityScheduler INSTANCE = new PriorityScheduler();

  protected PriorityScheduler() {}

  public static PriorityScheduler instance() {
    return INSTANCE;
  }

  public static int getMaxPriority(Thread thread) {
    return isOrdinary(thread) ? Thread.MAX_PRIORITY : GREATEST;
  }

  public static int getMinPriority(Thread thread) {
    return isOrdinary(thread) ? Thread.MIN_PRIORITY : LEAST;
  }

  public static int getNormPriority(Thread thread) {
    return isOrdinary(thread) ? Thread.NORM_PRIORITY : NORMAL;
  }

  public int getMaxPriority() {
    return GREATEST;
  }

  public int getMinPriority() {
    return LEAST;
  }

  public int getNormPriority() {
    return NORMAL;
  }

  @Override
  public String getPolicyName() {
    return "Fixed Priority";
  }

  /** Null stands for a copy of the current real-time thread's, or else the normal priority. */
  static PriorityParameters admit(SchedulingParameters scheduling) {
    if (scheduling == null) {
      return new PriorityParameters(Thread.currentThread() instanceof RealtimeThread parent
          ? parent.scheduling.getPriority() : NORMAL);
    }
    if (!(scheduling instanceof PriorityParameters parameters)) {
      throw new IllegalArgumentException("the scheduler takes only PriorityParameters");
    }
    requireRealTime();
    requireInRange(parameters.getPriority());
    return parameters;
  }

  /** A program that counts on priorities must not run as if it had them. */
  static void requireRealTime() {
    if (!Task.isRealTime()) {
      throw new UnsupportedOperationException(
          "this machine's scheduler has no real-time priorities: use sdevm-realtime");
    }
  }

  static void requireInRange(int priority) {
    if (priority < LEAST || priority > GREATEST) {
      throw new IllegalArgumentException(
          "the priority " + priority + " is not from " + LEAST + " to " + GREATEST);
    }
  }

  private static boolean isOrdinary(Thread thread) {
    return thread != null && !(thread instanceof RealtimeThread);
  }
}
