package android.content;

import android.net.Uri;
import java.util.ArrayList;
import java.util.List;
import tapline.Host;

/** An item travels as its text, its HTML, its URI and its intent's URI, with `{null}` for what it lacks. */
public class ClipboardManager {
  public interface OnPrimaryClipChangedListener {}

  private Context mContext;

  public ClipData getPrimaryClip() {
    List<String> fields = Host.call("getPrimaryClip");
    fields.replaceAll(field -> field.equals("{null}") ? null : field);
    List<ClipData.Item> items = new ArrayList<>();
    for (int at = 0; at < fields.size(); at += 4) {
      Intent intent = fields.get(at + 3) == null ? null : new Intent(uri(fields.get(at + 3)));
      items.add(new ClipData.Item(fields.get(at), fields.get(at + 1), uri(fields.get(at + 2)), intent));
    }
    return items.isEmpty() ? null : new ClipData(items);
  }

  public void setPrimaryClip(ClipData clip) {
    List<Object> fields = new ArrayList<>();
    for (ClipData.Item item : clip.items()) {
      Uri ofIntent = item.getIntent() == null ? null : item.getIntent().getData();
      for (Object field : new Object[] {item.getText(), item.getHtmlText(), item.getUri(), ofIntent})
        fields.add(field == null ? null : field.toString());
    }
    Host.call("setPrimaryClip", fields.toArray());
  }

  public void addPrimaryClipChangedListener(OnPrimaryClipChangedListener listener) {}

  private static Uri uri(String text) { return text == null ? null : new Uri(text); }
}
