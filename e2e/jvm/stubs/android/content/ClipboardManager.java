package android.content;

import java.util.List;
import tapline.Host;

public class ClipboardManager {
  public interface OnPrimaryClipChangedListener {}

  private Context mContext;

  public ClipData getPrimaryClip() {
    List<String> texts = Host.call("getPrimaryClip");
    return texts.isEmpty() ? null : new ClipData(texts.get(0));
  }

  public void setPrimaryClip(ClipData clip) { Host.call("setPrimaryClip", clip.text().toString()); }
  public void addPrimaryClipChangedListener(OnPrimaryClipChangedListener listener) {}
}
