import { Frame } from "../views/frame.ts";
import type { DumpContext } from "../views/hierarchy.ts";
import type { AccessibilityWindow } from "../views/reader-hierarchy.ts";
import type { Phone } from "./phone.ts";

const systemUi = "com.android.systemui";

/** Gives the windows that accessibility reports, topmost first. It leaves out the one that a dialog or the shade shuts off. */
export function accessibilityWindows(phone: Phone): {
  windows: AccessibilityWindow[];
  active: AccessibilityWindow;
  context: DumpContext;
} {
  const { windowManager, profile, inputMethod, keyguard, appErrors, activities } = phone;
  const { page, dialog, system, overlay } = windowManager.windows(new Frame());
  const pageRoot = windowManager.shownPage.drawnOnCanvas
    ? { ...page.root, widget: {}, children: [] }
    : page.root;
  const shade = system.find(({ owner }) => owner === "NotificationShade");
  const active: AccessibilityWindow = {
    root: shade?.root ?? dialog?.root ?? pageRoot,
    type: phone.appCovered ? "system" : "app",
    packageName:
      keyguard.locked || shade
        ? systemUi
        : appErrors.shown
          ? "android"
          : activities.foreground.task.app.package,
    isActive: true,
  };
  const others = [...system.filter((window) => window !== shade), ...(overlay ? [overlay] : [])].map(
    ({ owner, root }): AccessibilityWindow =>
      owner === "InputMethod"
        ? { root, type: "keyboard", packageName: "com.android.inputmethod.latin", isActive: false }
        : {
            root,
            type: "system",
            packageName: owner === "ChatHead" ? "com.example.chat" : systemUi,
            isActive: false,
          },
  );
  const { apiLevel, leakPasswords } = profile.current;
  const { pixelsPerDp, rotation } = windowManager;
  return {
    windows: [active, ...others].reverse(),
    active,
    context: { pixelsPerDp, focused: inputMethod.focused, rotation, apiLevel, leakPasswords },
  };
}
