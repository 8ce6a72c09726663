package java.util;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads no further than it must, so that a prompt can be answered a line at a time. */
public final class Scanner implements Iterator<String>, Closeable {
  private static final int LEAST_READ = 256;
  private static final String LINE_ENDS = "\n\r\u0085\u2028\u2029";
  private static final String WHOLE = "(?:\\d+|[1-9]\\d{0,2}(?:,\\d{3})+)";
  private static final Pattern SPACES = Pattern.compile("\\p{javaWhitespace}+");
  private static final Pattern INTEGER = Pattern.compile("[-+]?" + WHOLE);
  private static final Pattern DECIMAL =
      Pattern.compile(
          "[-+]?(?:NaN|Infinity|(?:" + WHOLE + "(?:\\.\\d*)?|\\.\\d+)(?:[eE][-+]?\\d+)?)");

  private final Reader source;
  private Pattern delimiter = SPACES;
  private IOException failure;
  private boolean isDrained;
  private boolean isClosed;
  private String buffer = "";
  private int position;

  /** Where the token that `peek` last looked for starts. */
  private int tokenStart;

  public Scanner(InputStream source) {
    this.source = new InputStreamReader(source);
  }

  public Scanner(String source) {
    this.source = new StringReader(source);
  }

  public Scanner useDelimiter(String pattern) {
    return useDelimiter(Pattern.compile(pattern));
  }

  public Scanner useDelimiter(Pattern pattern) {
    delimiter = pattern;
    return this;
  }

  @Override
  public boolean hasNext() {
    return peek() != null;
  }

  @Override
  public String next() {
    String token = approach();
    position += token.length();
    return token;
  }

  public boolean hasNextInt() {
    return hasNumber(INTEGER, Integer::valueOf);
  }

  public int nextInt() {
    return nextNumber(INTEGER, Integer::valueOf).intValue();
  }

  public boolean hasNextLong() {
    return hasNumber(INTEGER, Long::valueOf);
  }

  public long nextLong() {
    return nextNumber(INTEGER, Long::valueOf).longValue();
  }

  public boolean hasNextDouble() {
    return hasNumber(DECIMAL, Double::valueOf);
  }

  public double nextDouble() {
    return nextNumber(DECIMAL, Double::valueOf).doubleValue();
  }

  public boolean hasNextLine() {
    requireOpen();
    return has(0);
  }

  public String nextLine() {
    if (!hasNextLine()) {
      throw new NoSuchElementException("No line found");
    }
    int length = 0;
    while (has(length) && LINE_ENDS.indexOf(at(length)) < 0) {
      length++;
    }
    boolean endsInPair =
        has(length) && at(length) == '\r' && has(length + 1) && at(length + 1) == '\n';
    String line = buffer.substring(position, position + length);
    position = Math.min(position + length + (endsInPair ? 2 : 1), buffer.length());
    return line;
  }

  public IOException ioException() {
    return failure;
  }

  @Override
  public void close() {
    isClosed = true;
    try {
      source.close();
    } catch (IOException e) {
      failure = e;
    }
  }

  private boolean hasNumber(Pattern form, Function<String, Number> parser) {
    String token = peek();
    try {
      return token != null && parse(token, form, parser) != null;
    } catch (InputMismatchException e) {
      return false;
    }
  }

  private Number nextNumber(Pattern form, Function<String, Number> parser) {
    String token = approach();
    Number number = parse(token, form, parser);
    position += token.length();
    return number;
  }

  private static Number parse(String token, Pattern form, Function<String, Number> parser) {
    if (!form.matcher(token).matches()) {
      throw new InputMismatchException();
    }
    try {
      return parser.apply(token.replace(",", ""));
    } catch (NumberFormatException e) {
      throw new InputMismatchException(e.getMessage());
    }
  }

  /** Passes the delimiter before the next token, even if the token is then refused. */
  private String approach() {
    String token = peek();
    position = tokenStart;
    if (token == null) {
      throw new NoSuchElementException();
    }
    return token;
  }

  /** Null at the end of the input. */
  private String peek() {
    requireOpen();
    while (true) {
      int end = buffer.length();
      Matcher matcher = delimiter.matcher(buffer).region(position, end);
      tokenStart = matcher.lookingAt() ? matcher.end() : position;
      matcher.region(tokenStart, end);
      if (tokenStart < end && matcher.find() && (matcher.end() > tokenStart || matcher.find())) {
        // An empty match at the end, as of \z, may not be one once more is read.
        if (matcher.start() < end) {
          return buffer.substring(tokenStart, matcher.start());
        }
      }
      if (!fill()) {
        return tokenStart < end ? buffer.substring(tokenStart) : null;
      }
    }
  }

  private boolean has(int offset) {
    return position + offset < buffer.length() || fill();
  }

  private char at(int offset) {
    return buffer.charAt(position + offset);
  }

  /** Drops what was consumed, and reads more. Changes nothing if there is no more. */
  private boolean fill() {
    if (isDrained) {
      return false;
    }
    char[] chars = new char[Math.max(LEAST_READ, buffer.length() - position)];
    int count = -1;
    try {
      count = source.read(chars);
    } catch (IOException e) {
      failure = e;
    }
    isDrained = count < 0;
    if (!isDrained) {
      buffer = buffer.substring(position).concat(new String(chars, 0, count));
      position = 0;
    }
    return !isDrained;
  }

  private void requireOpen() {
    if (isClosed) {
      throw new IllegalStateException("Scanner closed");
    }
  }
}
