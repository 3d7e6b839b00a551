package android.view;

public final class DisplayInfo {
  private static final int FLAG_SUPPORTS_PROTECTED_BUFFERS = 1;

  public int logicalWidth, logicalHeight, rotation, layerStack;
  public int flags = FLAG_SUPPORTS_PROTECTED_BUFFERS;
  public int logicalDensityDpi = 420;
  public String uniqueId = "local:0";
}
