package android.content;

import android.net.Uri;
import java.util.List;

public record ClipData(List<Item> items) {
  public record Item(CharSequence getText, String getHtmlText, Uri getUri, Intent getIntent) {}

  public static ClipData newPlainText(CharSequence label, CharSequence text) {
    return new ClipData(List.of(new Item(text, null, null, null)));
  }

  public int getItemCount() { return items.size(); }
  public Item getItemAt(int index) { return items.get(index); }
}
