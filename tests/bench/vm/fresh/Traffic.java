import java.util.ArrayDeque;

/** A discrete-event simulation of cars that queue at a ring of junctions. */
public class Traffic {
    abstract static class Event {
        double time;
        abstract void happen();
    }

    final Dice dice = new Dice();
    final Event[] agenda = new Event[1024];
    final Junction[] junctions = new Junction[40];
    int pending;
    double now;
    double waited;

    class Car extends Event {
        int place;

        void happen() {
            Junction junction = junctions[place];
            junction.queue.addLast(this);
            if (junction.queue.size() == 1) {
                schedule(junction, 0.5);
            }
        }
    }

    class Junction extends Event {
        final ArrayDeque<Car> queue = new ArrayDeque<>();

        void happen() {
            Car car = queue.removeFirst();
            waited += Math.max(0, now - car.time - 0.5);
            car.place = (car.place + 1 + dice.below(3)) % junctions.length;
            schedule(car, 2 + dice.below(1000) / 250.0);
            if (!queue.isEmpty()) {
                schedule(this, 0.5);
            }
        }
    }

    void schedule(Event event, double delay) {
        event.time = now + delay;
        int at = ++pending;
        for (; at > 1 && agenda[at / 2].time > event.time; at /= 2) {
            agenda[at] = agenda[at / 2];
        }
        agenda[at] = event;
    }

    Event takeEarliest() {
        Event earliest = agenda[1];
        Event last = agenda[pending--];
        int at = 1;
        for (int child; (child = 2 * at) <= pending; at = child) {
            child += child < pending && agenda[child + 1].time < agenda[child].time ? 1 : 0;
            if (agenda[child].time >= last.time) {
                break;
            }
            agenda[at] = agenda[child];
        }
        agenda[at] = last;
        return earliest;
    }

    public static void main(String[] args) {
        Traffic town = new Traffic();
        for (int i = 0; i < town.junctions.length; i++) {
            town.junctions[i] = town.new Junction();
        }
        for (int i = 0; i < 300; i++) {
            town.schedule(town.new Car(), i);
        }
        for (int events = Integer.parseInt(args[0]) * 5000; events > 0; events--) {
            Event event = town.takeEarliest();
            town.now = event.time;
            event.happen();
        }
        System.out.println((long) town.waited);
    }
}
