package alpha;

/** Overrides Top.local across a class of another package, whose own local it does not override. */
public class Returning extends beta.Outside {
    String local() { return "Returning"; }
}
