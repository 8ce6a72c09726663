// String concatenation and string constants.
// releases: 8 11
public class Concatenation {
    static class Silent {
        public String toString() { return null; }
    }

    static class Loud {
        public String toString() {
            System.gc();
            return "<" + hashCode() + ">";
        }
        public int hashCode() { return 7; }
    }

    static class Other {
        static String literal = "shared";
    }

    static void every(boolean z, byte b, char c, short s, int i, long l, float f, double d) {
        System.out.println("" + z + b + c + s + i + l + f + d);
        System.out.println(z + "|" + b + "|" + c + "|" + s + "|" + i + "|" + l + "|" + f + "|" + d);
        System.out.println(b + s + "=" + (c + 1) + (char) (c + 1) + 1 + 2L + 'x' + 1.5f + true);
        String text = null;
        text += c;
        text += d;
        Object object = "object";
        object += "" + l;
        System.out.println(text + object);
    }

    // More operands than one call site can take.
    static String many(int i, long l) {
        return "" +
            i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i +
            l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l +
            i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i +
            l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l +
            i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i +
            l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l +
            i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i +
            l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l +
            i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i +
            l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l + i + l +
            i + l + i + l + i + l + i + l + i + l;
    }

    static void units(String text) {
        for (int i = 0; i < text.length(); i++) {
            System.out.print((int) text.charAt(i) + " ");
        }
        System.out.println();
    }

    public static void main(String[] args) {
        every(true, (byte) -128, 'a', (short) -32768, Integer.MIN_VALUE, Long.MIN_VALUE, -0f, 1e21);
        every(false, (byte) 0, '\u4e2d', (short) 9, 1000000000, Long.MAX_VALUE, 0.1f, 0.0 / 0.0);
        String none = null;
        Integer box = null;
        char[] chars = null;
        System.out.println(none + none + box + chars + null + new Silent() + new Loud()
            + (Long) 5L);
        System.out.println(many(1, -2));

        // The first two characters are those that mark operands in a call site's recipe.
        int n = args.length;
        units("\u0001" + n + "\u0002" + n + "a\u0001b\u0002");
        units("\0\u007f\u0080\u07ff\u0800\uffff" + n + "\ud83d\ude00\ud800");
        units("\0\u00e9\udc00\ud83d\ude00");

        String empty = "";
        String built = "sha" + empty + "red";
        System.gc();
        System.out.println(("shared" == Other.literal) + " " + (built == "shared") + " "
            + (built.intern() == "shared") + " " + (built + empty == built));
        String late = ("late" + n).intern();
        System.out.println(late == "late0");
    }
}
