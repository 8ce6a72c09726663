import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Builds an inverted index of documents, intersects its entries, and ranks its words. */
public class Index {
    record Pair(int first, int second) {}

    static int round(Dice dice, String[] words) {
        Map<String, List<Integer>> documents = new HashMap<>();
        Set<Pair> neighbours = new HashSet<>();
        for (int i = 0, previous = 0; i < 3000; i++) {
            int word = dice.below(1 + dice.below(words.length));
            documents.computeIfAbsent(words[word], key -> new ArrayList<>()).add(i / 10);
            neighbours.add(new Pair(previous, word));
            previous = word;
        }
        List<Map.Entry<String, List<Integer>>> ranking = new ArrayList<>(documents.entrySet());
        ranking.sort((a, b) -> a.getValue().size() != b.getValue().size()
            ? b.getValue().size() - a.getValue().size() : a.getKey().compareTo(b.getKey()));
        int shared = 0;
        for (int i = 1; i < 40; i++) {
            Set<Integer> both = new HashSet<>(ranking.get(i).getValue());
            both.retainAll(new HashSet<>(ranking.get(i - 1).getValue()));
            shared += both.size();
        }
        return shared + neighbours.size() + ranking.get(50).getKey().hashCode();
    }

    public static void main(String[] args) {
        Dice dice = new Dice();
        String[] words = new String[400];
        for (int i = 0; i < words.length; i++) {
            words[i] = Integer.toString(i * 7919, 36);
        }
        long total = 0;
        for (int round = Integer.parseInt(args[0]); round > 0; round--) {
            total += round(dice, words);
        }
        System.out.println(total);
    }
}
