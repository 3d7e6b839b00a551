import type { Page } from "../../system/app.ts";
import type { Services } from "../../system/services.ts";
import { column, label, roundIcon, row, toggleSwitch } from "../../views/controls.ts";
import { fillCircle } from "../../views/paint.ts";
import { iconColors, type Theme } from "../../views/theme.ts";
import type { Widget } from "../../views/widget.ts";
import type { LabModel } from "./model.ts";
import { notice, scaffold } from "../scaffold.ts";

const loadingMs = 1500;

export function latePage(services: Services): Page {
  return {
    activity: ".LateActivity",
    build: (theme) => scaffold(services, theme, "Late page", [notice(theme, "Arrived")]),
  };
}

export function splashPage(services: Services): Page {
  const readyAt = performance.now() + loadingMs;
  return {
    activity: ".SplashActivity",
    isLoading: () => performance.now() < readyAt,
    build(theme) {
      if (performance.now() >= readyAt) return scaffold(services, theme, "Splash", [notice(theme, "Loaded")]);
      return column([roundIcon("flask", iconColors.navy, 112)], {
        align: "center",
        justify: "center",
        draw: (_canvas, _rect, frame) => frame.changesAt(readyAt),
      });
    },
  };
}

export function spinnerPage(services: Services): Page {
  const readyAt = performance.now() + loadingMs;
  return {
    activity: ".SpinnerActivity",
    isLoading: () => performance.now() < readyAt,
    build(theme) {
      const waiting = column([spinner(theme)], { grow: 1, align: "center", justify: "center" });
      return scaffold(services, theme, "Spinner", [
        performance.now() < readyAt ? waiting : notice(theme, "Ready"),
      ]);
    },
  };
}

export function videoPage(_services: Services, model: LabModel): Page {
  let switchedAt = -Infinity;
  const flip = (): void => {
    model.captions = !model.captions;
    switchedAt = performance.now();
  };
  return {
    activity: ".VideoActivity",
    neverIdle: true,
    build(theme) {
      const captions = row(
        [
          label("Captions", { size: 18, color: theme.text }, { grow: 1 }),
          toggleSwitch(theme, model.captions, switchedAt),
        ],
        { id: "captions", height: 76, padding: [0, 22], radius: 26, fill: theme.card, onTap: flip },
      );
      return column([player(), column([captions], { grow: 2, justify: "center", padding: 16 })]);
    },
  };
}

export function spinner(theme: Theme): Widget {
  return {
    className: "android.widget.ProgressBar",
    width: 48,
    height: 48,
    draw(canvas, { x, y }, frame) {
      frame.changesAt(frame.now);
      const angle = frame.now / 140;
      canvas.strokeStyle = theme.accent;
      canvas.lineWidth = 4;
      canvas.beginPath();
      canvas.arc(x + 24, y + 24, 20, angle, angle + 4.2);
      canvas.stroke();
    },
  };
}

/** The discs drift at unrelated speeds, so that no two frames are alike. */
function player(): Widget {
  const colors = [iconColors.pink, iconColors.sky, iconColors.green, "#ffffff", iconColors.red];
  return {
    className: "android.view.SurfaceView",
    id: "player",
    description: "Video player",
    grow: 1,
    fill: iconColors.navy,
    draw(canvas, { x, y, width, height }, frame) {
      frame.changesAt(frame.now);
      const radius = Math.min(width, height) / 5;
      for (const [index, color] of colors.entries()) {
        const along = (room: number, periodMs: number): number =>
          radius + ((room - 2 * radius) * (1 + Math.sin(frame.now / periodMs + index))) / 2;
        const centre = { x: x + along(width, 310 + 67 * index), y: y + along(height, 430 - 41 * index) };
        fillCircle(canvas, centre, radius, color);
      }
    },
  };
}
