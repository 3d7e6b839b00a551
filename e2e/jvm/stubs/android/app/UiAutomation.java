package android.app;

import android.accessibilityservice.AccessibilityServiceInfo;
import android.os.Build;
import android.os.Looper;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityWindowInfo;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import tapline.Host;

/** Shows the test's dump, and keeps showing the old one until its cache is cleared. */
public final class UiAutomation {
  public interface OnAccessibilityEventListener {
    void onAccessibilityEvent(AccessibilityEvent event);
  }

  private static final int RETRIEVE_INTERACTIVE_WINDOWS = 0x40;
  private static final int FOCUS_INPUT = 1;

  private boolean connected;
  private int serviceFlags;
  private AccessibilityNodeInfo cached;

  public UiAutomation(Looper looper, IUiAutomationConnection connection) {
    if (looper == null || looper == Looper.getMainLooper()) throw new AssertionError("no running looper");
  }

  public void connect(int flags) {
    if (Build.VERSION.SDK_INT < 24) throw new NoSuchMethodError("connect(I)V");
    if (Build.VERSION.SDK_INT >= 34 && Looper.getMainLooper() == null) throw new AssertionError("no main looper");
    Host.call("connectAutomation", flags);
    connected = true;
  }

  /** Events come on a thread of their own. As on Android, an exception there ends the process. */
  public void setOnAccessibilityEventListener(OnAccessibilityEventListener listener) {
    Host.call("listenToEvents");
    Thread callbacks = new Thread(() -> {
      while (true) listener.onAccessibilityEvent(new AccessibilityEvent(Host.call("awaitEvent")));
    });
    callbacks.setUncaughtExceptionHandler((thread, error) -> Runtime.getRuntime().halt(137));
    callbacks.start();
  }

  public AccessibilityServiceInfo getServiceInfo() {
    AccessibilityServiceInfo info = new AccessibilityServiceInfo();
    info.flags = serviceFlags;
    return info;
  }

  public void setServiceInfo(AccessibilityServiceInfo info) {
    serviceFlags = info.flags;
    cached = null;
  }

  public boolean clearCache() {
    if (Build.VERSION.SDK_INT < 34) throw new NoSuchMethodError("clearCache()Z");
    cached = null;
    return true;
  }

  public List<AccessibilityWindowInfo> getWindows() {
    boolean listed = (serviceFlags & RETRIEVE_INTERACTIVE_WINDOWS) != 0 && !screen().flag("unlisted");
    return listed ? windows().toList() : List.of();
  }

  public AccessibilityNodeInfo getRootInActiveWindow() {
    return windows().filter(window -> window.isActive()).findFirst().map(window -> window.getRoot()).orElse(null);
  }

  /** Gives the outermost node that has the focus, as a view does that cannot name the field within it. */
  public AccessibilityNodeInfo findFocus(int focus) {
    if (focus != FOCUS_INPUT) throw new AssertionError("not the input focus");
    cached = null;
    return focusIn(screen());
  }

  private static AccessibilityNodeInfo focusIn(AccessibilityNodeInfo node) {
    if (node.isFocused()) return node;
    return node.children().stream().map(UiAutomation::focusIn).filter(Objects::nonNull).findFirst().orElse(null);
  }

  private Stream<AccessibilityWindowInfo> windows() {
    return screen().children().stream().map(AccessibilityWindowInfo::new);
  }

  private AccessibilityNodeInfo screen() {
    if (!connected) throw new AssertionError("not connected");
    if (cached != null) return cached;
    try {
      var xml = new ByteArrayInputStream(Host.callForBytes("getScreen").get(0));
      var dump = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(xml);
      return cached = new AccessibilityNodeInfo(dump.getDocumentElement());
    } catch (Exception error) {
      throw new AssertionError(error);
    }
  }
}
