// A package-private method is overridden only from its own package, or through one that is.
// releases: 7 8
import alpha.Exposed;
import alpha.Returning;
import alpha.Top;
import alpha.Widening;
import beta.Outside;

public class Packages extends Top {
    static class Transitive extends Widening {
        public String widened() { return "Transitive"; }
        public String local() { return "Transitive"; }
    }

    static class Last extends Returning {
        public String local() { return "Last"; }
    }

    class Inner {
        String reach() { return inherited() + " " + ++guarded + " " + guardedStatic; }
    }

    protected String inherited() { return "over " + super.inherited(); }

    public static void main(String[] args) {
        Top[] all = {
            new Top() {}, new Widening(), new Outside(), new Returning(), new Transitive(),
            new Last(),
        };
        for (Top top : all) {
            System.out.println(Top.callLocal(top) + " " + Top.callWidened(top)
                + (top instanceof Outside ? " " + Outside.callOwnLocal((Outside) top) : ""));
        }
        System.out.println(new Packages().new Inner().reach());
        System.out.println(Exposed.fromHidden() + " " + new Exposed().method() + Exposed.counter++);
    }
}
