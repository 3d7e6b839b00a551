import { isHome, type Task } from "../system/activity-manager.ts";
import type { Page } from "../system/app.ts";
import type { Services } from "../system/services.ts";
import type { WindowManager } from "../system/window-manager.ts";
import { column, label, list, roundIcon, row, textButton } from "../views/controls.ts";
import { clipRounded, paintBox } from "../views/paint.ts";
import { Scroller } from "../views/scroller.ts";
import { white, type Theme } from "../views/theme.ts";
import type { Widget } from "../views/widget.ts";

export const recentsActivity = "com.android.quickstep.RecentsActivity";

const thumbnailScale = 0.36;

/** Shows the running apps, each with a live thumbnail. */
export function recentsPage({ activities }: Services, windowManager: WindowManager): Page {
  const scroller = new Scroller();
  const runningApps = (): Task[] => activities.tasks.filter((task) => !isHome(task.app));

  const thumbnail = (task: Task, theme: Theme): Widget => ({
    width: windowManager.sizeInDp.width * thumbnailScale,
    height: windowManager.sizeInDp.height * thumbnailScale,
    fill: theme.background,
    radius: 18,
    draw(canvas, rect, frame) {
      const page = task.pages.at(-1);
      if (!page || page.secure) return;
      clipRounded(canvas, rect, 18);
      canvas.translate(rect.x, rect.y);
      canvas.scale(thumbnailScale, thumbnailScale);
      paintBox(canvas, windowManager.pageWindow(page, frame).root, { frame, theme, focused: undefined });
    },
  });

  const card = (task: Task, theme: Theme): Widget => {
    const { icon, label: name } = task.app;
    const title = row(
      [roundIcon(icon.name, icon.color, 26), label(name, { size: 14, weight: 500, color: white })],
      {
        gap: 8,
      },
    );
    return column([title, thumbnail(task, theme)], {
      gap: 8,
      radius: 18,
      onTap: () => activities.switchTo(task),
    });
  };

  const clearAll = (): void => {
    for (const { app } of runningApps()) activities.forceStop(app.package);
    activities.goHome();
  };

  return {
    activity: recentsActivity,
    onWallpaper: true,
    build(theme) {
      const cards = runningApps().map((task) => card(task, theme));
      if (cards.length === 0) return label("No recent items", { size: 18, color: white, centered: true });
      const rows = Array.from({ length: Math.ceil(cards.length / 2) }, (_, index) =>
        row(cards.slice(index * 2, index * 2 + 2), { gap: 24, justify: "center" }),
      );
      const clear = textButton("Clear all", white, { id: "clear_all", fill: "#ffffff2e", onTap: clearAll });
      return column([
        list(scroller, rows, { id: "overview_panel", gap: 18, padding: [12, 0], justify: "center" }),
        row([clear], { justify: "center", padding: 12 }),
      ]);
    },
  };
}
