// stress: no
import java.util.Random;
import java.util.Scanner;

public class Scanning {
  static final String[] WORDS = {
    "12", "-7", "+3", "1,000", "1,00", "3000000000", "99999999999999999999", "2.5", ".5", "5.",
    "1e3", "1e", "NaN", "-Infinity", "1f", "word", "é", "-", ""
  };
  static final String[] GAPS = {" ", "  ", "\n", "\r\n", "\t", ";", " ; ", "\n\n", "\r"};
  static final String[] DELIMITERS = {null, null, ";", "\\s*;\\s*", "", "\\n"};

  static Object step(Scanner in, int kind) {
    try {
      return switch (kind) {
        case 0 -> in.hasNext() + " " + in.next();
        case 1 -> in.hasNextLine() + " " + in.nextLine();
        case 2 -> in.hasNextInt() + " " + in.hasNextLong() + " " + in.hasNextDouble();
        case 3 -> in.nextInt();
        case 4 -> in.nextLong();
        default -> in.nextDouble();
      };
    } catch (RuntimeException e) {
      return e;
    }
  }

  public static void main(String[] args) {
    Random random = new Random(1);
    for (int round = 0; round < 120; round++) {
      StringBuilder text = new StringBuilder();
      for (int count = random.nextInt(9); count > 0; count--) {
        text.append(WORDS[random.nextInt(WORDS.length)]).append(GAPS[random.nextInt(GAPS.length)]);
      }
      Scanner in = new Scanner(text.toString());
      String delimiter = DELIMITERS[round % DELIMITERS.length];
      if (delimiter != null) {
        in.useDelimiter(delimiter);
      }
      for (int count = 0; count < 12; count++) {
        System.out.println(round + " [" + step(in, random.nextInt(6)) + "]");
      }
    }

    Scanner many = new Scanner("12345 \r\n".repeat(300) + "x".repeat(3000));
    long sum = 0;
    while (many.hasNextInt()) {
      sum += many.nextInt() + many.nextLine().length();
    }
    System.out.println(sum + " " + many.useDelimiter("\\z").next().length());

    Scanner in = new Scanner(System.in);
    System.out.println(in.nextInt() + in.nextDouble() + "|" + in.nextLine() + "|" + in.nextLine());
    in.close();
    System.out.println(step(in, 0));
  }
}
