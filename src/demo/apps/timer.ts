import { launcherActivity, type App, type Page } from "../system/app.ts";
import { column, heading, label, textButton } from "../views/controls.ts";
import { iconColors } from "../views/theme.ts";

const activity = ".TimerActivity";

/** The phone does not have this app until the store installs it. */
export const timerApp: App = {
  package: "com.example.timer",
  label: "Timer",
  isSystem: false,
  icon: { name: "clock", color: iconColors.red },
  activities: [launcherActivity(activity, timerPage)],
};

function timerPage(): Page {
  let minutes = 5;
  return {
    activity,
    build(theme) {
      const dial = [
        label(`${minutes}:00`, { size: 72, weight: 300, color: theme.text }, { id: "time" }),
        textButton("Add a minute", theme.onAccent, {
          id: "add_minute",
          fill: theme.accent,
          onTap: () => minutes++,
        }),
      ];
      return column([
        heading(theme, "Timer", { padding: [48, 24, 12, 24] }),
        column(dial, { grow: 1, align: "center", justify: "center", gap: 16, padding: [0, 0, 96, 0] }),
      ]);
    },
  };
}
