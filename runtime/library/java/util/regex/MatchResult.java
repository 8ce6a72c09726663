package java.util.regex;

public interface MatchResult {
  int start();

  int start(int group);

  int start(String name);

  int end();

  int end(int group);

  int end(String name);

  String group();

  String group(int group);

  String group(String name);

  int groupCount();

  boolean hasMatch();
}
