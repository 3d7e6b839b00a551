import { dump, editText, node } from "../../../android/testing/samples.ts";
import { parseHierarchy } from "../../../android/tree/hierarchy.ts";
import { controlAt } from "../touch.ts";

type Attributes = Record<string, string | boolean>;

export const box = (left: number, top: number, right: number, bottom: number) => ({
  bounds: `[${left},${top}][${right},${bottom}]`,
});
/** A line across the screen. */
export const across = (top: number) => box(40, top, 1040, top + 100);
export const id = (name: string) => ({ "resource-id": `org.example:id/${name}` });
export const clickable = { clickable: true };

export const text = (words: string, ...more: Attributes[]) =>
  node(Object.assign({ class: "android.widget.TextView", text: words }, ...more));
export const button = (words: string, ...more: Attributes[]) =>
  text(words, clickable, { class: "android.widget.Button" }, ...more);
export const icon = (description: string, ...more: Attributes[]) =>
  text("", clickable, { class: "android.widget.ImageView", "content-desc": description }, ...more);
export const field = (content: string, ...more: Attributes[]) =>
  text(content, clickable, { class: editText }, ...more);
export const list = (...rows: string[]) => node({ scrollable: true, ...box(0, 250, 1080, 2200) }, ...rows);

export const screen = (...children: string[]) =>
  parseHierarchy(dump(node(box(0, 0, 1080, 2400), ...children)));

/** What a tap gives on a screen that holds these. */
export const tap = (x: number, y: number, ...children: string[]) => controlAt(screen(...children), { x, y });
