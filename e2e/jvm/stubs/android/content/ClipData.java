package android.content;

public record ClipData(CharSequence text) {
  public record Item(CharSequence getText) {}

  public static ClipData newPlainText(CharSequence label, CharSequence text) { return new ClipData(text); }
  public int getItemCount() { return 1; }
  public Item getItemAt(int index) { return new Item(text); }
}
