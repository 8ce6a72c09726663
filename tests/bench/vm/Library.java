import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Library methods that programs lean on, at several sizes. The first argument picks one. */
public class Library {
    static final int[] SIZES = {4, 16, 64, 1000};
    static final int[] ints = new int[2000];
    static final byte[] bytes = new byte[2000];
    static final Object[] objects = new Object[2000];
    static final String TEXT = "the quick brown fox ".repeat(50) + "jumps!";

    static int copy(int size, int round) {
        ints[0] = round;
        System.arraycopy(ints, 0, ints, 1, size);
        System.arraycopy(bytes, 0, bytes, 1000, size);
        System.arraycopy(objects, 1, objects, 0, size);
        return ints[size];
    }

    static int fill(int size, int round) {
        Arrays.fill(ints, 0, size, round);
        Arrays.fill(bytes, 0, size, (byte) round);
        Arrays.fill(objects, 0, size, TEXT);
        return ints[1] + bytes[2];
    }

    static int append(int size, int round) {
        StringBuilder builder = new StringBuilder();
        for (int i = 0; i < size / 4; i++) {
            builder.append("key").append(i + round).append(';');
        }
        return builder.toString().length();
    }

    static int list(int size) {
        List<Integer> list = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            list.add(i);
        }
        int sum = list.get(size / 2);
        for (int value : list) {
            sum += value;
        }
        return sum;
    }

    static int map(int size) {
        Map<Integer, Integer> map = new HashMap<>();
        for (int i = 0; i < size; i++) {
            map.put(i * 37 % 501, map.getOrDefault(i * 11 % 501, 0) + 1);
        }
        return map.size();
    }

    static int sort(int size, int round) {
        for (int i = 0; i < size; i++) {
            ints[i] = (i + round) * (i + 7) * 1103515245 >> 8;
        }
        Arrays.sort(ints, 0, size);
        return ints[size / 2];
    }

    static int arithmetic(int size, int round) {
        int sum = 0;
        for (int i = 0; i < size; i++) {
            sum += Math.max(i, round) + Math.abs(i - round) + Integer.bitCount(i)
                + (int) Math.sqrt(i);
        }
        return sum;
    }

    static int lock(int size) {
        int sum = 0;
        for (int i = 0; i < size; i++) {
            synchronized (ints) {
                sum += i;
            }
        }
        return sum;
    }

    static int once(String method, int size, int round) {
        return switch (method) {
            case "arraycopy" -> copy(size, round);
            case "fill" -> fill(size, round);
            case "equals" -> TEXT.substring(0, size).equals(TEXT.substring(0, size)) ? 1 : 0;
            case "hashCode" -> TEXT.substring(0, size).hashCode();
            case "indexOf" -> TEXT.indexOf('!', 1000 - size) + TEXT.indexOf("jumps", 1000 - size);
            case "append" -> append(size, round);
            case "parseInt" -> Integer.parseInt(Integer.toString(size * round));
            case "ArrayList" -> list(size);
            case "HashMap" -> map(size);
            case "sort" -> sort(size, round);
            case "Math" -> arithmetic(size, round);
            case "synchronized" -> lock(size);
            default -> throw new IllegalArgumentException(method);
        };
    }

    public static void main(String[] args) {
        int total = 0;
        for (int round = Integer.parseInt(args[1]); round > 0; round--) {
            for (int size : SIZES) {
                total = total * 31 + once(args[0], size, round);
            }
        }
        System.out.println(total);
    }
}
