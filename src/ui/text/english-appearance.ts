import { translator } from "./text.ts";

export const text = translator({
  "theme.label": "Theme",
  "theme.system": "Same as the system",
  "theme.light": "Light",
  "theme.dark": "Dark",
  "notifications.label": "Notifications",
  "notifications.default":
    "For an approval or a hand-over while this tab is hidden. The browser will ask you.",
  "notifications.on": "On, for an approval or a hand-over while this tab is hidden.",
  "notifications.off": "Off. The tab's title still shows when a run needs you.",
  "notifications.denied": "Blocked by the browser. Allow notifications in this site's settings.",
  "notifications.unsupported":
    "Not available in this browser. The tab's title still shows when a run needs you.",
});
