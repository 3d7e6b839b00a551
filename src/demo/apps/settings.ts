import { type ActivityEntry, type App, launcherCategory, mainAction, type Page } from "../system/app.ts";
import type { Services } from "../system/services.ts";
import type { SettingsStore, Toggle } from "../system/settings-store.ts";
import { parseUri } from "../system/uri.ts";
import { appBar, column, heading, label, list, roundIcon, row, toggleSwitch } from "../views/controls.ts";
import { Scroller } from "../views/scroller.ts";
import { landmarkColors, type Theme } from "../views/theme.ts";
import type { Widget } from "../views/widget.ts";
import { inListOrder } from "./list-order.ts";
import { appInfo, pagesUnder, type Preference, settingsHome, type SettingsPage } from "./settings-pages.ts";

const appInfoActivity = ".applications.InstalledAppDetails";

export function settingsApp(services: Services): App {
  const entry = (name: string, actions: string[], definition: SettingsPage): ActivityEntry => ({
    name,
    actions,
    open: () => openPage(services, definition, name),
  });
  const shortcuts = pagesUnder(settingsHome, services).flatMap((definition) => {
    if (!definition.shortcut) return [];
    const [name, ...suffixes] = definition.shortcut;
    const actions = suffixes.map((suffix) => `android.settings.${suffix}`);
    return [entry(`.Settings$${name}`, actions, definition)];
  });
  return {
    package: "com.android.settings",
    label: "Settings",
    isSystem: true,
    icon: { name: "gear", color: landmarkColors.settingsApp },
    activities: [
      { ...entry(".Settings", [mainAction], settingsHome), categories: [launcherCategory] },
      entry(".homepage.SettingsHomepageActivity", ["android.settings.SETTINGS"], settingsHome),
      ...shortcuts,
      {
        name: appInfoActivity,
        actions: ["android.settings.APPLICATION_DETAILS_SETTINGS"],
        schemes: ["package"],
        open: ({ data }) => openPage(services, appInfo(parseUri(data).path), appInfoActivity),
      },
    ],
  };
}

function openPage(services: Services, definition: SettingsPage, activity: string): Page {
  const scroller = new Scroller();
  const isHome = definition === settingsHome;
  return {
    activity,
    build(theme) {
      const groups = definition.groups(services);
      const rows = isHome ? inListOrder(services, groups.flat()) : groups.flat();
      const cards = groups.map(({ length }) =>
        column(
          rows.splice(0, length).map((preference) => preferenceRow(services, theme, preference)),
          { fill: theme.card, radius: 26 },
        ),
      );
      const title = heading(theme, definition.title, { padding: [isHome ? 48 : 16, 8, 12, 8] });
      const content = list(scroller, [title, ...cards], {
        id: "recycler_view",
        padding: [0, 16, 16, 16],
        gap: 12,
      });
      return column(isHome ? [content] : [appBar(theme, () => services.activities.finish()), content]);
    },
  };
}

function preferenceRow(services: Services, theme: Theme, preference: Preference): Widget {
  const { settings, activities } = services;
  const { title, summary, icon, opens, toggle } = preference;
  const texts = [label(title, { size: 18, color: theme.text }, { id: "android:id/title" })];
  if (summary)
    texts.push(label(summary, { size: 14, color: theme.secondaryText }, { id: "android:id/summary" }));
  const widget = row(
    [
      ...(icon ? [{ ...roundIcon(...icon, 42), id: "android:id/icon" }] : []),
      column(texts, { className: "android.widget.RelativeLayout", grow: 1 }),
      ...(toggle ? [toggleSwitch(theme, settings.isOn(toggle), settings.changedAt(toggle))] : []),
    ],
    { height: 76, padding: [0, 18], gap: 16, radius: 26 },
  );
  if (opens) widget.onTap = () => activities.open(openPage(services, opens, ".SubSettings"));
  if (toggle) widget.onTap = () => flip(settings, toggle);
  return widget;
}

function flip(settings: SettingsStore, toggle: Toggle): void {
  const turnOn = !settings.isOn(toggle);
  settings.set(toggle, turnOn);
  if (toggle !== "airplaneMode") return;
  for (const radio of ["wifi", "mobileData", "bluetooth"] as const) settings.set(radio, !turnOn);
}
