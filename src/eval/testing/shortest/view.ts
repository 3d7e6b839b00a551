import type { Legible } from "../../../demo/legible.ts";

/** A model's reply in the JSON dialect. */
export type Reply = { action: string; actions?: Reply[] } & Record<string, unknown>;

/** Each `yield` is one model call. A solution is given nothing but the view, which the next request replaces. */
export type Solution = (view: View) => Generator<Reply, void>;

/** The shortest solutions of one task that we know, with the first release's actions and with today's. */
export interface Solutions {
  release: Solution;
  today: Solution;
}

/** What a model has before it: the request's text, and what is legible in its screenshot. */
export class View {
  request = "";
  legible: Legible = { screen: { width: 0, height: 0 }, items: [] };

  get task() {
    return this.told(/^Task: (.*)/m);
  }

  /** The texts that the task puts in quotation marks. */
  get quoted() {
    return Array.from(this.task.matchAll(/“(.*?)”/g), ([, text]) => text!);
  }

  get texts() {
    return this.legible.items.map(({ text }) => text);
  }

  /** The pattern's first group in the request. */
  told(pattern: RegExp) {
    return firstGroup(pattern, this.request);
  }

  /** The pattern's first group on the screen, which has one text a line. */
  read(pattern: RegExp) {
    return firstGroup(pattern, this.texts.join("\n"));
  }

  shows(text: string) {
    return this.texts.includes(text);
  }

  /** The state of the switch in the row with this title. */
  isOn(title: string) {
    const row = this.legible.items.slice(this.#indexOf(title));
    return row.find(({ checked }) => checked !== undefined)!.checked;
  }

  /** In action coordinates. */
  boundsOf(text: string) {
    const { items, screen } = this.legible;
    const [left, top, right, bottom] = items[this.#indexOf(text)]!.bounds;
    const x = (pixel: number) => Math.round((1000 * pixel) / screen.width);
    const y = (pixel: number) => Math.round((1000 * pixel) / screen.height);
    return { left: x(left), top: y(top), right: x(right), bottom: y(bottom) };
  }

  pointOf(text: string) {
    const { left, top, right, bottom } = this.boundsOf(text);
    return { x: (left + right) >> 1, y: (top + bottom) >> 1 };
  }

  tap(text: string): Reply {
    return { action: "tap", ...this.pointOf(text) };
  }

  type(field: string, text: string, more = {}): Reply {
    return { action: "type", text, ...this.pointOf(field), ...more };
  }

  /** A page's heading may repeat the title of a row, and comes before it. */
  #indexOf(text: string) {
    const index = this.texts.lastIndexOf(text);
    if (index === -1) throw new Error(`"${text}" is not on the screen, which has: ${this.texts.join(" | ")}`);
    return index;
  }
}

function firstGroup(pattern: RegExp, text: string) {
  const found = pattern.exec(text)?.[1];
  if (found === undefined) throw new Error(`${pattern} was not shown in:\n${text}`);
  return found;
}
