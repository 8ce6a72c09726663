package java.lang;

/** Empty, so that StringBuilder's methods need no bridges. Programs' stack maps may name it. */
abstract class AbstractStringBuilder implements Appendable, CharSequence {}
