// Formatter's conversions, with random flags, widths and precisions, and its errors.
// stress: no
import static probe.Probe.*;

import java.util.*;

public class UtilFormat {
  static final Random RANDOM = new Random(8);
  static final Object[] INTEGERS = {0, 7, -1234567, Integer.MIN_VALUE, Long.MIN_VALUE, 999L,
      (byte) -3, (short) -300, 0x1F600, null};
  static final Object[] FRACTIONS = {0.0, -0.0, 0.5, 1.005, 2.5, 0.15, 9.9999995, 999999.5,
      0.00009999995, 0.0001, 1e7, 1e23, -1234567.891, 1e-10, 0.1f, Float.MAX_VALUE,
      Double.MIN_VALUE, 0x1.fffffffffffffp1023, 0x1.08p0, 0x0.18p-1022, Double.NaN,
      Double.NEGATIVE_INFINITY, Float.POSITIVE_INFINITY, null};
  static final Object[] OTHERS = {
      "text", "Straße", "", 'c', true, false, 12, 1.5, new ArrayList<>(List.of(1)), null};

  static void format(String format, Object... arguments) {
    Formatter formatter = new Formatter();
    try {
      formatter.format(format, arguments);
      System.out.println(format + " [" + formatter + "]");
    } catch (IllegalFormatException refused) {
      System.out.println(format + " [" + formatter + "] " + refused);
    }
  }

  static Object pick(Object[] values) { return values[RANDOM.nextInt(values.length)]; }

  static void formatAtRandom() {
    char conversion = "ddoxXeEffffgGaAsSbBhcC%n".charAt(RANDOM.nextInt(24));
    boolean integral = "doxXcC".indexOf(conversion) >= 0;
    StringBuilder format = new StringBuilder("%");
    for (int count = RANDOM.nextInt(-1, 3); count > 0; count--) {
      format.append("-#+ 0,(".charAt(RANDOM.nextInt(7)));
    }
    if (RANDOM.nextInt(4) > 0) {
      format.append(RANDOM.nextInt(1, 25));
    }
    if (RANDOM.nextInt(integral ? 20 : 2) == 0) {
      format.append('.').append(RANDOM.nextInt(RANDOM.nextBoolean() ? 4 : 19));
    }
    Object argument = pick(RANDOM.nextInt(20) == 0 ? OTHERS
            : integral                             ? INTEGERS
            : "eEfgGaA".indexOf(conversion) >= 0 ? FRACTIONS
                                                   : OTHERS);
    if (argument instanceof Double && RANDOM.nextBoolean()) {
      argument = Double.parseDouble(RANDOM.nextInt(-99999, 99999) + "e" + RANDOM.nextInt(-12, 6));
    }
    format(format.append(conversion).toString(), argument);
  }

  public static void main(String[] arguments) {
    for (Object value : FRACTIONS) {
      format("%e %<.0e %<#.0f %<.2f %<g %<.1g %<a %<.1a %<s", value);
    }
    for (Object value : INTEGERS) {
      format("%d %<,d %<(012d %<x %<#o %<#010X %<h", value);
    }
    for (String format : new String[] {"", "plain", "%%%n", "%2$s %1$s %s %<s %s", "%s %s %s",
             "%3$s", "%<s", "%1$<s", "%0$s", "%99999999999$s", "%99999999999s", "%.99999999999s",
             "%", "a%", "%s %q", "%D", "%F", "%5", "%.s", "%-", "%!", "%$s", "%1$", "%--5s", "%-s",
             "%-S", "%^s", "%é", "%[", "%5%|%-5%|", "%s %d", "%s %#s", "%10.2s|%-4S|"}) {
      format(format, "one", "two");
    }
    format("%s %s", (Object[]) null);
    for (int count = steps(arguments, 2500); count > 0; count--) {
      formatAtRandom();
    }
    StringBuffer buffer = new StringBuffer("so ");
    Formatter formatter = new Formatter(buffer, Locale.ROOT).format(Locale.US, "%,.1f", 12345.67);
    formatter.close();
    show("closed " + buffer, () -> formatter.format(""));
    print("locales", Locale.ROOT, Locale.ENGLISH, Locale.US, Locale.US.getCountry(),
        String.format(Locale.ROOT, "%5.1f", 0.25), "%03d".formatted(7));
  }
}
