import type { Services } from "../../system/app.ts";
import { appBar, column, label } from "../../views/controls.ts";
import type { Theme } from "../../views/theme.ts";
import type { Widget } from "../../views/widget.ts";

/** A bar with the title, and the content under it. */
export function scaffold({ activities }: Services, theme: Theme, title: string, content: Widget[]): Widget {
  const name = label(title, { size: 20, color: theme.text }, { grow: 1 });
  return column([appBar(theme, () => activities.finish(), [name]), ...content]);
}

/** One large word in the room that is left. */
export function notice(theme: Theme, text: string): Widget {
  const word = label(text, { size: 34, color: theme.text }, { id: "notice" });
  return column([word], { grow: 1, align: "center", justify: "center" });
}
