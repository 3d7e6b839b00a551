import { launcherActivity, linkActivity, type Intent, type Page } from "../system/app.ts";
import { permissionNames } from "../system/permission-names.ts";
import type { Phone } from "../system/phone.ts";
import { TextField } from "../views/text-field.ts";
import { iconColors, type Theme } from "../views/theme.ts";
import type { Widget } from "../views/widget.ts";

export const testPackage = "com.example.test";

/** A view of the test app. A test, or the view's own `onTap`, may change it while it shows. */
export interface View extends Omit<Widget, "children" | "onTap"> {
  /** On the screen, in dp. Without it, the view fills its parent. */
  at?: [x: number, y: number, width: number, height: number];
  /** They lie on top of each other, or in a column if the view scrolls. */
  children?: View[];
  onTap?: (view: View) => void;
}

/** Installs an app that shows whatever views a test gives it. It takes the links of `test.example.com`. */
export function installTestApp(phone: Phone) {
  const field = new TextField({ hint: "Notes", multiline: true });
  const launches: Intent[] = [];
  let views: View[] = [];

  const focus = (): void => phone.inputMethod.focus(field);

  function open(intent: Intent): Page {
    launches.push(intent);
    return {
      activity: ".MainActivity",
      build: (theme) => widgetOf({ children: views }, theme),
      onResume() {
        if (views.some((view) => view.field === field)) focus();
      },
    };
  }

  phone.packages.install({
    package: testPackage,
    label: "Test",
    isSystem: false,
    icon: { name: "flask", color: iconColors.red },
    offHomeScreen: true,
    clearData: () => field.clear(),
    permissions: {
      requested: permissionNames("CAMERA", "POST_NOTIFICATIONS", "READ_SMS"),
      granted: new Set(),
    },
    activities: [
      launcherActivity(".MainActivity", open),
      linkActivity(".LinkActivity", { schemes: ["https"], hosts: ["test.example.com"] }, open),
    ],
  });

  return {
    /** A view with this field has the focus when the app opens. */
    field,
    focus,
    launches,
    show(...shown: View[]) {
      views = shown;
      phone.display.changed.notify();
    },
  };
}

function widgetOf(view: View, theme: Theme): Widget {
  const { at, children, onTap, ...widget } = view;
  return {
    ...(at && { place: { x: at[0], y: at[1], width: at[2], height: at[3] } }),
    ...(children && { children: children.map((child) => widgetOf(child, theme)) }),
    ...(children && !view.scroller && { flow: "stack" }),
    ...((view.text ?? view.field) !== undefined && { style: { size: 14, color: theme.text, maxLines: 20 } }),
    ...(onTap && { onTap: () => onTap(view) }),
    ...widget,
  };
}
