/** What the firmware offers. Its timers tick every 40 ns. */
final class Board {
  static final int TICK_NANOSECONDS = 40;

  private Board() {}

  /** The firmware asks this of what a call has thrown. */
  static String describe(Throwable thrown) {
    return thrown.toString();
  }

  /** A peripheral's register. */
  static native int read(int address);

  static native void write(int address, int value);

  /** At most 63 bytes. */
  static native void print(String text);

  /** Fires the event "0" that many times, at random intervals. */
  static native void startEvents(int count);

  static native int eventsFired();

  /** The ticks since the timer expired for the oldest event that has not been taken. */
  static native int takeEvent();

  static native int ticksOfLoop(int instructions);

  static native int ticksOfMaskedEvent(int instructions);

  static native int collections();

  /** The collector's, in nanoseconds. */
  static native int longestPause();

  static native int addressOf(int[] array);

  static native int bytesBesideHeap();

  static native int stackBytesUsed();
}
