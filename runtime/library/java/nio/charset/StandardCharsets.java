package java.nio.charset;

import sde.internal.Coding;

public final class StandardCharsets {
  public static final Charset US_ASCII =
      new Charset("US-ASCII", Coding.US_ASCII, " ASCII US 646 ISO646-US ANSI_X3.4-1968 ");
  public static final Charset ISO_8859_1 = new Charset("ISO-8859-1", Coding.ISO_8859_1,
      " LATIN1 L1 8859_1 ISO8859_1 ISO8859-1 ISO_8859_1 ISO_8859-1 ");
  public static final Charset UTF_8 = new Charset("UTF-8", Coding.UTF_8, " UTF8 ");

  private StandardCharsets() {}
}
