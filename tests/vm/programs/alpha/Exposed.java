package alpha;

class Hidden {
    public static int counter = 5;
    public static String fromHidden() { return "Hidden"; }
    public String method() { return "Hidden.method"; }
}

/** Others reach the public members of Hidden through this class. */
public class Exposed extends Hidden {}
