import { drawIcon, type IconName } from "./icons.ts";
import { fillCircle, fillRounded } from "./paint.ts";
import type { Scroller } from "./scroller.ts";
import type { Theme } from "./theme.ts";
import type { TextStyle, Widget } from "./widget.ts";

const switchMs = 160;

export function label(text: string, style: TextStyle, more: Widget = {}): Widget {
  return { text, style, ...more };
}

export function row(children: Widget[], more: Widget = {}): Widget {
  return { flow: "row", children, ...more };
}

export function column(children: Widget[], more: Widget = {}): Widget {
  return { children, ...more };
}

export function list(scroller: Scroller, children: Widget[], more: Widget = {}): Widget {
  return { className: "androidx.recyclerview.widget.RecyclerView", grow: 1, scroller, children, ...more };
}

export function icon(name: IconName, color: string, size = 24): Widget {
  return {
    className: "android.widget.ImageView",
    width: size,
    height: size,
    draw: (canvas, rect) => drawIcon(canvas, name, rect, size, color),
  };
}

/** Builds a white icon on a disc. */
export function roundIcon(name: IconName, fill: string, size = 40): Widget {
  return { ...icon(name, "#ffffff", size * 0.55), width: size, height: size, radius: size / 2, fill };
}

export function iconButton(name: IconName, description: string, color: string, more: Widget): Widget {
  const className = "android.widget.ImageButton";
  return { ...icon(name, color), className, description, width: 48, height: 48, radius: 24, ...more };
}

/** Builds a button that has no label in the UI tree. */
export function unlabelledButton(name: IconName, locateAs: string, color: string, more: Widget): Widget {
  return iconButton(name, "", color, { locateAs, ...more });
}

export function textButton(text: string, color: string, more: Widget): Widget {
  const shape: Widget = { className: "android.widget.Button", height: 40, radius: 20, padding: [0, 18] };
  return label(text, { size: 15, weight: 500, color, centered: true }, { ...shape, ...more });
}

export function appBar(theme: Theme, onBack: () => void, children: Widget[] = []): Widget {
  const up = iconButton("arrowBack", "Navigate up", theme.text, { onTap: onBack });
  return row([up, ...children], { id: "toolbar", height: 64, gap: 8, padding: [0, 12, 0, 4] });
}

export function heading(theme: Theme, text: string, more: Widget = {}): Widget {
  return label(text, { size: 34, color: theme.text, maxLines: 2 }, { id: "heading", ...more });
}

/** As in Android's Settings, the switch only shows the state: its row takes the tap. */
export function toggleSwitch(theme: Theme, checked: boolean, changedAt: number): Widget {
  return {
    className: "android.widget.Switch",
    id: "android:id/switch_widget",
    checked,
    width: 52,
    height: 32,
    draw(canvas, rect, frame) {
      const progress = frame.progress(changedAt, switchMs);
      const position = checked ? progress : 1 - progress;
      fillRounded(canvas, rect, 16, checked ? theme.accent : theme.hint);
      if (!checked)
        fillRounded(canvas, { x: rect.x + 2, y: rect.y + 2, width: 48, height: 28 }, 14, theme.track);
      const thumb = { x: rect.x + 16 + 20 * position, y: rect.y + 16 };
      fillCircle(canvas, thumb, 8 + 4 * position, checked ? theme.onAccent : theme.hint);
      if (checked) drawIcon(canvas, "check", { ...thumb, width: 0, height: 0 }, 15, theme.accent);
    },
  };
}

export interface Dialog {
  title: string;
  message: string;
  confirmLabel: string;
  onConfirm: () => void;
  /** This is the second button. The default is a plain Cancel. */
  alternative?: { label: string; onChoose?: () => void };
}

export function dialogCard(theme: Theme, dialog: Dialog, dismiss: () => void): Widget {
  const confirm = (): void => {
    dismiss();
    dialog.onConfirm();
  };
  const decline = (): void => {
    dismiss();
    dialog.alternative?.onChoose?.();
  };
  const buttons = [
    textButton(dialog.alternative?.label ?? "Cancel", theme.accent, {
      id: "android:id/button2",
      onTap: decline,
    }),
    textButton(dialog.confirmLabel, theme.accent, { id: "android:id/button1", onTap: confirm }),
  ];
  return column(
    [
      label(dialog.title, { size: 24, color: theme.text, maxLines: 2 }, { id: "android:id/alertTitle" }),
      label(
        dialog.message,
        { size: 15, color: theme.secondaryText, maxLines: 6 },
        { id: "android:id/message" },
      ),
      row(buttons, { id: "android:id/buttonPanel", justify: "end", gap: 4, padding: [8, 0, 0, 0] }),
    ],
    { id: "android:id/parentPanel", fill: theme.card, radius: 28, padding: [24, 20, 18, 24], gap: 14 },
  );
}
