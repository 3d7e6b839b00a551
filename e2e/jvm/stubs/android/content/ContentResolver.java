package android.content;

public class ContentResolver {
  public ContentResolver(Context context) {}
}
