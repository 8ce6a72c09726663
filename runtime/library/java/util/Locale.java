package java.util;

import java.io.Serializable;

/** These three format and change case alike, so the library ignores which one it is given. */
public final class Locale implements Cloneable, Serializable {
  public static final Locale ROOT = new Locale("", "");
  public static final Locale ENGLISH = new Locale("en", "");
  public static final Locale US = new Locale("en", "US");

  private final String language;
  private final String country;

  private Locale(String language, String country) {
    this.language = language;
    this.country = country;
  }

  public static Locale getDefault() { return US; }
  public static void setDefault(Locale locale) {
    Objects.requireNonNull(locale, "Can't set default locale to NULL");
  }
  public String getLanguage() { return language; }
  public String getCountry() { return country; }
  public int hashCode() { return 31 * 31 * 31 * language.hashCode() + 31 * country.hashCode(); }
  public String toString() { return country.isEmpty() ? language : language + "_" + country; }
}
