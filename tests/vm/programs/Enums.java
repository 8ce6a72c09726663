// Enums with state, bodies and interfaces.
// releases: 7 11
public class Enums {
    interface Symbolic { char symbol(); }

    enum Operator implements Symbolic {
        PLUS('+') {
            int apply(int a, int b) { return a + b; }
        },
        TIMES('*') {
            int apply(int a, int b) { return a * b; }
            public String toString() { return "times"; }
        };

        private final char symbol;
        Operator(char symbol) { this.symbol = symbol; }
        public char symbol() { return symbol; }
        abstract int apply(int a, int b);
    }

    enum None {}

    enum Late {
        ONLY;
        static { System.out.println("Late is initialised"); }
    }

    @SuppressWarnings({"rawtypes", "unchecked"})
    public static void main(String[] args) {
        for (Operator operator : Operator.values()) {
            System.out.println(operator + " " + operator.name() + " " + operator.ordinal() + " "
                + operator.symbol() + " " + operator.apply(6, 7) + " "
                + operator.compareTo(Operator.PLUS) + " " + operator.getClass().getName() + " "
                + operator.getDeclaringClass().getName());
        }
        Operator.values()[0] = null;
        System.out.println(Operator.values()[0] + " " + None.values().length);
        System.out.println(Operator.valueOf("TIMES") == Operator.TIMES);
        System.out.println(Enum.valueOf(Late.class, "ONLY"));
        try {
            Operator.valueOf("times");
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
        try {
            ((Comparable) Late.ONLY).compareTo(Operator.PLUS);
        } catch (ClassCastException e) {
            System.out.println("different enums");
        }
    }
}
