/** Repeatable numbers that cost the same on every machine, whatever its java.util.Random. */
final class Dice {
    private int state = 1;

    int below(int bound) {
        state = state * 1103515245 + 12345;
        return (state >>> 8) % bound;
    }
}
