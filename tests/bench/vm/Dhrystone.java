/**
 * Weicker's Dhrystone 2.1 in Java, with its numbering of procedures and functions. Its strings
 * are arrays of 30 characters, and its parameters by reference are cells.
 */
public class Dhrystone {
    static final int IDENT_1 = 0, IDENT_2 = 1, IDENT_3 = 2, IDENT_4 = 3, IDENT_5 = 4;
    static final char[] FIRST = "DHRYSTONE PROGRAM, 1'ST STRING".toCharArray();
    static final char[] SECOND = "DHRYSTONE PROGRAM, 2'ND STRING".toCharArray();
    static final char[] THIRD = "DHRYSTONE PROGRAM, 3'RD STRING".toCharArray();

    static final class Cell {
        int value;
    }

    static final class Item {
        Item next;
        int variant;
        int kind;
        int number;
        final char[] text = new char[30];

        void assign(Item other) {
            next = other.next;
            variant = other.variant;
            kind = other.kind;
            number = other.number;
            copy(other.text, text);
        }
    }

    static Item head = new Item();
    static int number;
    static boolean flag;
    static char letter1;
    static char letter2;
    static final int[] vector = new int[50];
    static final int[][] matrix = new int[50][50];

    static void copy(char[] from, char[] to) {
        System.arraycopy(from, 0, to, 0, 30);
    }

    static int compare(char[] a, char[] b) {
        for (int i = 0; i < a.length; i++) {
            if (a[i] != b[i]) {
                return a[i] - b[i];
            }
        }
        return 0;
    }

    static void procedure1(Item item) {
        Item next = item.next;
        next.assign(head);
        item.number = 5;
        next.number = item.number;
        next.next = item.next;
        procedure3(next);
        if (next.variant == IDENT_1) {
            next.number = 6;
            next.kind = procedure6(item.kind);
            next.next = head.next;
            next.number = procedure7(next.number, 10);
        } else {
            item.assign(item.next);
        }
    }

    static void procedure2(Cell cell) {
        int local = cell.value + 10;
        int kind = IDENT_2;
        do {
            if (letter1 == 'A') {
                local--;
                cell.value = local - number;
                kind = IDENT_1;
            }
        } while (kind != IDENT_1);
    }

    static void procedure3(Item item) {
        if (head != null) {
            item.next = head.next;
        }
        head.number = procedure7(10, number);
    }

    static void procedure4() {
        flag = letter1 == 'A' | flag;
        letter2 = 'B';
    }

    static void procedure5() {
        letter1 = 'A';
        flag = false;
    }

    static int procedure6(int kind) {
        int result = function3(kind) ? kind : IDENT_4;
        switch (kind) {
            case IDENT_1: return IDENT_1;
            case IDENT_2: return number > 100 ? IDENT_1 : IDENT_4;
            case IDENT_3: return IDENT_2;
            case IDENT_5: return IDENT_3;
            default: return result;
        }
    }

    static int procedure7(int a, int b) {
        int local = a + 2;
        return b + local;
    }

    static void procedure8(int[] row, int[][] table, int a, int b) {
        int at = a + 5;
        row[at] = b;
        row[at + 1] = row[at];
        row[at + 30] = at;
        for (int column = at; column <= at + 1; column++) {
            table[at][column] = at;
        }
        table[at][at - 1] += 1;
        table[at + 20][at] = row[at];
        number = 5;
    }

    static int function1(char a, char b) {
        char local = a;
        if (local != b) {
            return IDENT_1;
        }
        letter1 = local;
        return IDENT_2;
    }

    static boolean function2(char[] a, char[] b) {
        int at = 2;
        char letter = 0;
        while (at <= 2) {
            if (function1(a[at], b[at + 1]) == IDENT_1) {
                letter = 'A';
                at++;
            }
        }
        if (letter >= 'W' && letter < 'Z') {
            at = 7;
        }
        if (letter == 'R') {
            return true;
        }
        if (compare(a, b) > 0) {
            number = at + 7;
            return true;
        }
        return false;
    }

    static boolean function3(int kind) {
        return kind == IDENT_3;
    }

    public static void main(String[] args) {
        int rounds = Integer.parseInt(args[0]);
        head.next = new Item();
        head.kind = IDENT_3;
        head.number = 40;
        matrix[8][7] = 10;
        char[] text = new char[30];
        Cell first = new Cell();
        int second = 0;
        int third = 0;
        int kind = IDENT_1;
        for (int round = 1; round <= rounds; round++) {
            procedure5();
            procedure4();
            first.value = 2;
            second = 3;
            copy(SECOND, text);
            kind = IDENT_2;
            flag = !function2(FIRST, text);
            while (first.value < second) {
                third = 5 * first.value - second;
                third = procedure7(first.value, second);
                first.value++;
            }
            procedure8(vector, matrix, first.value, third);
            procedure1(head);
            for (char letter = 'A'; letter <= letter2; letter++) {
                if (kind == function1(letter, 'C')) {
                    kind = procedure6(IDENT_1);
                    copy(THIRD, text);
                    second = number = round;
                }
            }
            second *= first.value;
            first.value = second / third;
            second = 7 * (second - third) - first.value;
            procedure2(first);
        }
        for (int value : new int[] {first.value, second, third, kind, head.number, matrix[8][7]}) {
            System.out.println(value);
        }
    }
}
