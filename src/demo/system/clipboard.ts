import { Notifier } from "../io/waiting.ts";

export class Clipboard {
  readonly changed = new Notifier();
  #text: string | null = null;

  /** Null until something has been copied. */
  get text(): string | null {
    return this.#text;
  }

  set(text: string): void {
    this.#text = text;
    this.changed.notify();
  }
}
