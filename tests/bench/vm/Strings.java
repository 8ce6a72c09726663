/** Building, scanning, cutting and comparing text. */
public class Strings {
    static final String[] WORDS = {"heap", "frame", "collector", "thread", "monitor", "class", "a"};

    public static void main(String[] args) {
        Dice dice = new Dice();
        int total = 0;
        for (int round = Integer.parseInt(args[0]); round > 0; round--) {
            StringBuilder builder = new StringBuilder();
            for (int i = 0; i < 50; i++) {
                builder.append(WORDS[dice.below(WORDS.length)]).append('=').append(i * round);
                builder.append(", ");
            }
            String text = builder.toString();
            for (int i = 0; i < text.length(); i++) {
                total += text.charAt(i) == 'e' ? 1 : 0;
            }
            String previous = "";
            for (int from = 0, end; (end = text.indexOf(',', from)) >= 0; from = end + 2) {
                String key = text.substring(from, text.indexOf('=', from));
                total += key.equals(previous) ? 7 : key.compareTo(previous);
                total += (key + ":" + end).hashCode() + (key.startsWith("c") ? 1 : 0);
                previous = key;
            }
        }
        System.out.println(total);
    }
}
