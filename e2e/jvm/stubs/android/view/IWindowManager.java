package android.view;

import android.content.res.Configuration;
import android.os.IBinder;
import android.os.IInterface;
import tapline.Host;

public class IWindowManager implements IInterface {
  public static class Stub {
    public static IWindowManager asInterface(IBinder binder) { return new IWindowManager(); }
  }

  public int[] registerDisplayWindowListener(IDisplayWindowListener listener) {
    new Thread(() -> {
      while (true) {
        Host.call("awaitRotation");
        listener.onDisplayConfigurationChanged(0, new Configuration());
      }
    }).start();
    return new int[] {0};
  }

  public void unregisterDisplayWindowListener(IDisplayWindowListener listener) {}
}
