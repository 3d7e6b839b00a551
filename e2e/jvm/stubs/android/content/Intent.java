package android.content;

import android.net.Uri;

public class Intent {
  private final Uri data;

  public Intent() { this(null); }
  Intent(Uri data) { this.data = data; }
  public Uri getData() { return data; }
}
