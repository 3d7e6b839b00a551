import { oneLine } from "../../core/messages/template.ts";

const maxToasts = 5;
const maxLength = 200;

/** The last few toasts, each on one line. Any app can show as many as it likes, with any text. */
export class RecentToasts {
  #toasts: { text: string; at: number }[] = [];

  add(text: string, at: number): void {
    const line = oneLine(text, maxLength);
    if (line !== "") this.#toasts = [...this.#toasts, { text: line, at }].slice(-maxToasts);
  }

  since(time: number): string[] {
    return this.#toasts.filter(({ at }) => at >= time).map(({ text }) => text);
  }
}
