package beta;

public class Outside extends alpha.Top {
    String local() { return "Outside"; }
    public String widened() { return "Outside"; }

    public static String callOwnLocal(Outside outside) { return outside.local(); }
}
