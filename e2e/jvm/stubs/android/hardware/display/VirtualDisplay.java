package android.hardware.display;

public final class VirtualDisplay {
  public void release() {}
}
