package android.view;

import android.content.res.Configuration;

/** Only for compiling: scrcpy's server brings its own copy. */
public interface IDisplayWindowListener {
  void onDisplayConfigurationChanged(int displayId, Configuration configuration);
}
