package android.os;

import tapline.Host;

public class IPowerManager implements IInterface {
  public static class Stub {
    public static IPowerManager asInterface(IBinder binder) { return new IPowerManager(); }
  }

  public boolean isDisplayInteractive(int displayId) { return Host.call("isInteractive").contains("true"); }
}
