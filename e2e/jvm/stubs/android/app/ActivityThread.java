package android.app;

import android.content.Context;

/** scrcpy fills in more of it where it can, and logs the rest at the debug level. */
public final class ActivityThread {
  private static ActivityThread sCurrentActivityThread;

  private boolean mSystemThread;

  public Context getSystemContext() { return new Context(); }
}
