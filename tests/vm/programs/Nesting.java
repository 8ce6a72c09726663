// Inner, local and anonymous classes, with accessors before Java 11 and nest mates after.
// releases: 7 8 11 17
public class Nesting {
    private static long total = 1L << 35;
    private int id;

    private Nesting(int id) { this.id = id; }

    private String secret() { return "secret" + id; }

    class Inner {
        private int depth = 1;

        class Innermost {
            private String path() { return id++ + "/" + depth++ + "/" + total++ + "/" + secret(); }
        }
    }

    static class Sibling {
        private Sibling() {}
        private static int peek(Inner inner) { return inner.depth; }
    }

    static class Heir extends Inner {
        Heir(Nesting outer) { outer.super(); }
    }

    abstract static class Eager {
        Eager() { System.out.println("before the constructor: " + describe()); }
        abstract String describe();
    }

    Object local(final double captured) {
        class Local {
            final int level;
            Local(int level) { this.level = level; }
            public String toString() {
                return level == 0 ? "" + captured + Nesting.this.id : new Local(level - 1) + "+";
            }
        }
        return new Local(2);
    }

    static void names(Class<?> type) {
        System.out.println(type.getName() + " [" + type.getSimpleName() + "]");
    }

    public static void main(String[] args) {
        Nesting outer = new Nesting(4);
        Inner inner = outer.new Inner();
        Inner.Innermost innermost = inner.new Innermost();
        System.out.println(innermost.path() + " " + innermost.path() + " " + Sibling.peek(inner));
        System.out.println(new Heir(new Nesting(9)).new Innermost().path() + " "
            + outer.local(2.5));
        final String captured = "captured" + args.length;
        Eager anonymous = new Eager() {
            String own = "own";
            String describe() { return captured + " " + own; }
        };
        System.out.println(anonymous.describe());
        names(new Sibling().getClass());
        names(innermost.getClass());
        names(outer.local(0).getClass());
        names(anonymous.getClass());
        names(Inner[][].class);
        names(int[].class);
        names(int.class);
        try {
            outer = null;
            outer.new Inner();
        } catch (NullPointerException e) {
            System.out.println("no outer instance");
        }
    }
}
