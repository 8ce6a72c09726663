import javax.realtime.AsyncEventHandler;
import javax.realtime.PriorityParameters;

/** Answers the timer's interrupt: notes how late it is, and puts a new reading in the table. */
final class Sensor extends AsyncEventHandler {
  private final Table table;
  private final Histogram latencies;
  private int sum;

  Sensor(int priority, Table table, Histogram latencies) {
    setSchedulingParameters(new PriorityParameters(priority));
    this.table = table;
    this.latencies = latencies;
  }

  @Override
  public void handleAsyncEvent() {
    latencies.add(Board.takeEvent());
    int number = latencies.count();
    int place = number * 37 % (Table.PLACES / 2) * 2;
    sum += number - table.replace(place, new Node(number, null)).value();
  }

  /** Of the readings at the table's even places. */
  int sum() {
    return sum;
  }
}
