// The shapes of HeapShapes, so large that marking by recursion, or in quadratic time, would fail.
// heap: 16m
// stress: no
public class HeapShapesLarge {
    public static void main(String[] args) {
        HeapShapes.main(new String[] {"150000"});
    }
}
