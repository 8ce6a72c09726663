package alpha;

public class Top {
    protected int guarded = 3;
    protected static String guardedStatic = "guarded";

    String local() { return "Top"; }
    String widened() { return "Top"; }
    protected String inherited() { return "Top.inherited"; }
    protected Top() {}

    public static String callLocal(Top top) { return top.local(); }
    public static String callWidened(Top top) { return top.widened(); }
}
