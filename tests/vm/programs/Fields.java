// Fields of every size keep their own bytes, though subclasses fill the holes of their bases.
public class Fields {
    interface Constants {
        int[] SHARED = {7};
    }
    static class One implements Constants {
        byte b;
        long l;
    }
    static class Two extends One {
        boolean z;
        Object first;
        short s;
    }
    static class Empty extends Two {}
    static class Three extends Empty {
        char c;
        double d;
        byte b;
        volatile long shared;
        Object second;
        float f;
        int i;

        void fill(long bits) {
            super.b = (byte) bits;
            l = bits;
            z = bits < 0;
            first = new int[] {(int) bits};
            s = (short) (bits >> 8);
            c = (char) (bits >> 16);
            d = bits;
            b = (byte) (bits >> 24);
            shared = ~bits;
            second = "text" + bits;
            f = bits;
            i = (int) (bits >> 32);
        }

        public String toString() {
            return super.b + " " + l + " " + z + " " + (first == null ? 0 : ((int[]) first)[0])
                + " " + s + " " + (int) c + " " + (long) d + " " + b + " " + shared + " " + second
                + " " + (long) f + " " + i;
        }
    }

    static boolean z;
    static byte b;
    static char c;
    static short s;
    static int i;
    static long l;
    static float f;
    static double d;
    static Object o;

    static void showStatics() {
        System.out.println(z + " " + b + " " + (int) c + " " + s + " " + i + " " + l + " " + f + " "
            + d + " " + o);
    }

    public static void main(String[] args) {
        Three[] objects = {new Three(), new Three(), new Three()};
        objects[0].fill(-1);
        objects[2].fill(0x8192a3b4c5d6e7f8L);
        System.gc();
        for (Three object : objects) {
            System.out.println(object);
        }
        showStatics();
        z = true;
        l = -1L << 33;
        i = s = b = -2;
        c--;
        d = f = 0.25f;
        o = new StringBuilder("kept");
        System.gc();
        showStatics();
        System.out.println(Three.SHARED[0]);
    }
}
