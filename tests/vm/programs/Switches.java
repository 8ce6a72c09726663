// Table, lookup, string and enum switches, at the edges of their ranges.
// releases: 7 8 11 17
public class Switches {
    enum Colour { RED, GREEN, BLUE }

    static int dense(int key) {
        int result = 0;
        switch (key) {
            case -2: result += 1;
            case -1: result += 10; break;
            case 0: return 7;
            default: result += 100;
            case 2: result += 1000; break;
            case 3: result = -1;
        }
        return result;
    }

    static int sparse(int key) {
        switch (key) {
            case Integer.MIN_VALUE: return 1;
            case -65536: return 2;
            case -1: return 3;
            case 3: return 4;
            case 40000: return 5;
            case Integer.MAX_VALUE: return 6;
        }
        return 0;
    }

    static int atTheLimits(int key) {
        switch (key) {
            case Integer.MAX_VALUE - 2: return 1;
            case Integer.MAX_VALUE - 1: return 2;
            case Integer.MAX_VALUE: return 3;
        }
        switch (key) {
            case Integer.MIN_VALUE: return 4;
            case Integer.MIN_VALUE + 1: return 5;
            case Integer.MIN_VALUE + 2: return 6;
        }
        switch (key) {
        }
        switch (key) {
            default: return 0;
        }
    }

    static String named(String key) {
        switch (key) {
            // These two have one hash.
            case "Aa": return "first";
            case "BB": return "second";
            case "": return "empty";
            case "\u00e9\u4e2d": return "wide";
            default: return "other";
        }
    }

    static int weight(Colour colour) {
        switch (colour) {
            case BLUE: return 3;
            case RED: return 1;
            default: return 0;
        }
    }

    static int labelledLoops() {
        int total = 0;
        outer:
        for (char c = 'a'; ; c++) {
            for (byte b = 0; b < 5; b++) {
                switch (c + b) {
                    case 'b': continue;
                    case 'd': continue outer;
                    case 'h': break outer;
                    case 'c': break;
                    default: total += 7;
                }
                total = total * 3 + b;
            }
        }
        return total;
    }

    public static void main(String[] args) {
        int[] keys = {
            Integer.MIN_VALUE, Integer.MIN_VALUE + 2, Integer.MIN_VALUE + 3, -65536, -3, -2, -1, 0,
            1, 2, 3, 4, 65536, 40000, Integer.MAX_VALUE - 3, Integer.MAX_VALUE - 2,
            Integer.MAX_VALUE,
        };
        for (int key : keys) {
            System.out.println(key + ": " + dense(key) + " " + sparse(key) + " "
                + atTheLimits(key));
        }
        for (String key : new String[] {"Aa", "BB", "C#", "", "\u00e9\u4e2d", null}) {
            try {
                System.out.println(named(key));
            } catch (NullPointerException e) {
                System.out.println("null key");
            }
        }
        for (Colour colour : Colour.values()) {
            System.out.println(weight(colour));
        }
        System.out.println(labelledLoops());
    }
}
