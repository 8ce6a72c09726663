// Arrays of every type: loads, stores, bounds, dimensions and clone.
// releases: 7
public class ArrayOperations {
    static class Sheep implements Cloneable {
        byte small = -3;
        long wide = 1L << 50;
        int[] shared = {1};
        public Sheep clone() throws CloneNotSupportedException { return (Sheep) super.clone(); }
    }
    static class Lamb extends Sheep {
        char letter = 'q';
        String name = "lamb";
    }

    static boolean[] booleans = new boolean[3];
    static byte[] bytes = new byte[3];
    static char[] chars = new char[3];
    static short[] shorts = new short[3];
    static int[] ints = new int[3];
    static long[] longs = new long[3];
    static float[] floats = new float[3];
    static double[] doubles = new double[3];
    static String[] strings = new String[3];

    static void store(int type, int index, long value) {
        switch (type) {
            case 0: booleans[index] = value != 0; break;
            case 1: bytes[index] = (byte) value; break;
            case 2: chars[index] = (char) value; break;
            case 3: shorts[index] = (short) value; break;
            case 4: ints[index] = (int) value; break;
            case 5: longs[index] = value; break;
            case 6: floats[index] = value; break;
            case 7: doubles[index] = value; break;
            default: strings[index] = "v" + value;
        }
    }

    static long load(int type, int index) {
        switch (type) {
            case 0: return booleans[index] ? 1 : 0;
            case 1: return bytes[index];
            case 2: return chars[index];
            case 3: return shorts[index];
            case 4: return ints[index];
            case 5: return longs[index];
            case 6: return (long) floats[index];
            case 7: return (long) doubles[index];
            default: return strings[index] == null ? 0 : strings[index].length();
        }
    }

    static void elements(int type) {
        store(type, 1, 0x8182838485868788L);
        System.out.println(load(type, 0) + " " + load(type, 1) + " " + load(type, 2));
        for (int index : new int[] {-1, 3, 65536, 1 << 30, Integer.MAX_VALUE, Integer.MIN_VALUE}) {
            try {
                store(type, index, 1);
            } catch (ArrayIndexOutOfBoundsException e) {
                System.out.println(e.getMessage());
            }
            try {
                load(type, index);
            } catch (ArrayIndexOutOfBoundsException e) {
                System.out.println(e.getMessage());
            }
        }
    }

    static void dimensions(int a, int b, int c) {
        try {
            long[][][] cube = new long[a][b][c];
            String[][][] partial = new String[a][b][];
            System.out.println(cube.length + " " + partial.length + " "
                + cube.getClass().getName());
            cube[a - 1][b - 1][c - 1] = 5;
            System.out.println(cube[0][0][c - 1] + " " + cube[a - 1][b - 1][c - 1] + " "
                + (partial[0][0] == null) + " " + partial[0].getClass().getName());
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    void clones() throws CloneNotSupportedException {
        Lamb lamb = new Lamb();
        Lamb copy = (Lamb) lamb.clone();
        lamb.small++;
        System.out.println(copy.small + " " + copy.wide + " " + copy.letter + " " + copy.name + " "
            + (copy.shared == lamb.shared) + " " + copy.equals(lamb));
        long[][] rows = {longs, null};
        long[][] shallow = rows.clone();
        System.out.println((shallow != rows) + " " + (shallow[0] == longs) + " " + shallow[1]);
        System.out.println(bytes.clone()[1] + " " + longs.clone()[1] + " " + strings.clone()[1]);
        System.out.println(new char[0].clone().length + " " + strings.clone().getClass());
        try {
            clone();
        } catch (CloneNotSupportedException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws Exception {
        for (int type = 0; type < 9; type++) {
            elements(type);
        }
        dimensions(2, 3, 4);
        dimensions(2, 0, 4);
        dimensions(0, 2, -5);
        dimensions(-1, 2, 2);
        dimensions(2, Integer.MIN_VALUE, 2);
        for (int form = 1; form < 3; form++) {
            try {
                Object unused = form == 1 ? new byte[-form] : new Object[-form];
            } catch (NegativeArraySizeException e) {
                System.out.println(e);
            }
        }
        new ArrayOperations().clones();
    }
}
