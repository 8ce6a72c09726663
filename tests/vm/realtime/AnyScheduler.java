import javax.realtime.*;

/** Events and timers need no priorities, but what asks for one must get it. */
public class AnyScheduler {
  public static void main(String[] arguments) throws Exception {
    new OneShotTimer(null, new AsyncEventHandler(() -> System.out.println("handled"))).start();
    Thread.sleep(100);
    new RealtimeThread().start();
  }
}
