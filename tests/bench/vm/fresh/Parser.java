import java.util.ArrayList;
import java.util.List;

/** Splits formulas into tokens, parses them by recursive descent, and evaluates the trees. */
public class Parser {
    enum Kind { NUMBER, NAME, OPERATOR, OPEN, CLOSE, END }
    record Token(Kind kind, String text) {}
    sealed interface Term {}
    record Literal(long value) implements Term {}
    record Variable(String name) implements Term {}
    record Binary(char operator, Term left, Term right) implements Term {}

    private final List<Token> tokens = new ArrayList<>();
    private int position;

    Parser(String source) {
        for (int at = 0; at < source.length(); ) {
            char c = source.charAt(at);
            int start = at++;
            if (Character.isLetterOrDigit(c)) {
                while (at < source.length() && Character.isLetterOrDigit(source.charAt(at))) {
                    at++;
                }
            }
            if (!Character.isWhitespace(c)) {
                Kind kind = Character.isDigit(c) ? Kind.NUMBER : Character.isLetter(c) ? Kind.NAME
                    : c == '(' ? Kind.OPEN : c == ')' ? Kind.CLOSE : Kind.OPERATOR;
                tokens.add(new Token(kind, source.substring(start, at)));
            }
        }
        tokens.add(new Token(Kind.END, "$"));
    }

    Term parse(int least) {
        Token token = tokens.get(position++);
        Term left = switch (token.kind()) {
            case NUMBER -> new Literal(Long.parseLong(token.text()));
            case NAME -> new Variable(token.text());
            default -> parse(0);
        };
        position += token.kind() == Kind.OPEN ? 1 : 0;
        for (int rank; (rank = "^-+*".indexOf(tokens.get(position).text().charAt(0))) >= least; ) {
            left = new Binary(tokens.get(position++).text().charAt(0), left, parse(rank + 1));
        }
        return left;
    }

    static long evaluate(Term term) {
        if (term instanceof Binary binary) {
            long a = evaluate(binary.left());
            long b = evaluate(binary.right());
            return switch (binary.operator()) {
                case '+' -> a + b;
                case '-' -> a - b;
                case '*' -> a * b;
                default -> a ^ b;
            };
        }
        return term instanceof Literal literal ? literal.value()
            : ((Variable) term).name().length();
    }

    static String formula(Dice dice, int depth) {
        if (depth == 0) {
            return (dice.below(2) == 0 ? "width" : "") + dice.below(5000);
        }
        String inner = formula(dice, depth - 1) + " " + "^-+*".charAt(dice.below(4)) + " "
            + formula(dice, depth - 1);
        return dice.below(2) == 0 ? "(" + inner + ")" : inner;
    }

    public static void main(String[] args) {
        String source = formula(new Dice(), 9);
        long total = 0;
        for (int round = Integer.parseInt(args[0]); round > 0; round--) {
            total = total * 3 + evaluate(new Parser(source).parse(0));
        }
        System.out.println(total);
    }
}
