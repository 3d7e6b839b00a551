import type { Services } from "../system/services.ts";
import { appBar, column, heading, label, list, row } from "../views/controls.ts";
import type { Scroller } from "../views/scroller.ts";
import type { TextField } from "../views/text-field.ts";
import type { Theme } from "../views/theme.ts";
import type { Widget } from "../views/widget.ts";

export const rowHeight = 56;

/** Builds a page with a title bar above its content. */
export function scaffold({ activities }: Services, theme: Theme, title: string, content: Widget[]): Widget {
  const name = label(title, { size: 20, color: theme.text }, { grow: 1 });
  return column([appBar(theme, () => activities.finish(), [name]), ...content]);
}

/** Centres one large word in the remaining space. */
export function notice(theme: Theme, text: string): Widget {
  const word = label(text, { size: 34, color: theme.text }, { id: "notice" });
  return column([word], { grow: 1, align: "center", justify: "center" });
}

/** Builds a heading over one row for each action. */
export function menu(
  theme: Theme,
  scroller: Scroller,
  name: string,
  actions: (readonly [title: string, act: () => void])[],
): Widget {
  const rows = actions.map(([title, onTap]) =>
    row([label(title, { size: 18, color: theme.text }, { id: "title" })], {
      height: rowHeight,
      padding: [0, 22],
      radius: 26,
      onTap,
    }),
  );
  const title = heading(theme, name, { padding: [16, 8, 12, 8] });
  return list(scroller, [title, column(rows, { fill: theme.card, radius: 26 })], {
    id: "menu",
    padding: [0, 16, 16, 16],
  });
}

/** Builds a text field. `locate()` finds it by its hint, even after text has replaced the hint. */
export function fieldBox(theme: Theme, field: TextField, more: Widget = {}): Widget {
  const shape: Widget = { padding: [16, 20], radius: 20, fill: theme.card };
  return { field, locateAs: field.hint, style: { size: 17, color: theme.text }, ...shape, ...more };
}

export function bubble(theme: Theme, text: string, mine: boolean): Widget {
  const style = { size: 16, color: mine ? theme.onAccent : theme.text, maxLines: Infinity };
  const fill = mine ? theme.accent : theme.card;
  return column([label(text, style, { id: "message_text", fill, radius: 21, padding: [10, 16] })], {
    align: mine ? "end" : "start",
    padding: mine ? [0, 0, 0, 64] : [0, 64, 0, 0],
  });
}

/** Builds a paragraph of secondary text. */
export function remark(theme: Theme, text: string, more: Widget = {}): Widget {
  return label(text, { size: 16, color: theme.secondaryText, maxLines: 4 }, { padding: [0, 8], ...more });
}

/** Builds the field in which a chat's next message is typed. */
export function composer(theme: Theme, field: TextField, more: Widget): Widget {
  const style = { size: 16, color: theme.text, maxLines: 4 };
  return { field, style, grow: 1, fill: theme.card, padding: [15, 20], ...more };
}
