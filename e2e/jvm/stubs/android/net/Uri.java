package android.net;

public record Uri(String text) {
  public String getScheme() { return text.contains(":") ? text.substring(0, text.indexOf(':')) : null; }
  @Override public String toString() { return text; }
}
