package alpha;

public class Widening extends Top {
    public String widened() { return "Widening"; }
}
