package android.content.pm;

import android.content.Intent;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import tapline.Host;

public class PackageManager {
  public Intent getLaunchIntentForPackage(String packageName) { return new Intent(); }
  public CharSequence getApplicationLabel(ApplicationInfo app) { return app.label; }

  public List<ApplicationInfo> getInstalledApplications(int flags) {
    List<ApplicationInfo> apps = new ArrayList<>();
    for (Iterator<String> fields = Host.call("getInstalledApplications").iterator(); fields.hasNext();) {
      ApplicationInfo app = new ApplicationInfo();
      app.packageName = fields.next();
      app.label = fields.next();
      app.flags = Integer.parseInt(fields.next());
      apps.add(app);
    }
    return apps;
  }
}
