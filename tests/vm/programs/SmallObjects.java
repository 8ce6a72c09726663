// Keeps as many objects of two references alive as the argument says.
// args: 2000
public class SmallObjects {
    SmallObjects previous;
    Object load;

    public static void main(String[] args) {
        SmallObjects last = null;
        for (int i = Integer.parseInt(args[0]); i > 0; i--) {
            SmallObjects made = new SmallObjects();
            made.previous = last;
            made.load = args;
            last = made;
        }
        System.gc();
        int count = 0;
        for (; last != null && last.load == args; last = last.previous) {
            count++;
        }
        System.out.println(count);
    }
}
