import { Notifier } from "../io/waiting.ts";
import { column, label } from "../views/controls.ts";
import type { Frame } from "../views/frame.ts";
import type { Size } from "../views/geometry.ts";
import { type Box, layOut } from "../views/layout.ts";
import { white } from "../views/theme.ts";

const shownMs = 2000;
const fadeMs = 150;

/** A toast is only pixels and an accessibility event. It is in no tree, and touches pass through it. */
export class Toasts {
  /** Notifies when a toast appears. */
  readonly changed = new Notifier();
  #text = "";
  #shownAt = -Infinity;

  get shown(): string | null {
    return performance.now() < this.#shownAt + shownMs ? this.#text : null;
  }

  show(text: string): void {
    this.#text = text;
    this.#shownAt = performance.now();
    this.changed.notify();
  }

  /** Places the toast near the bottom of the area, which ends at the keyboard. */
  layOut(area: Size, frame: Frame): { root: Box; opacity: number } | undefined {
    const end = this.#shownAt + shownMs;
    const isFadingOut = frame.now >= end;
    if (frame.now >= end + fadeMs) return undefined;
    if (!isFadingOut) frame.changesAt(end);
    const opacity = isFadingOut ? 1 - frame.progress(end, fadeMs) : frame.progress(this.#shownAt, fadeMs);
    const style = { size: 14, color: white, maxLines: 2 };
    const pill = label(this.#text, style, { padding: [14, 20], radius: 24, fill: "#303030" });
    const window = column([pill], { align: "center", justify: "end", padding: [0, 24, 72, 24] });
    return { root: layOut(window, { x: 0, y: 0, ...area }, frame), opacity };
  }
}
