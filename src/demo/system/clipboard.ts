import { Notifier } from "../io/waiting.ts";

export class Clipboard {
  readonly changed = new Notifier();
  #text: string | null = null;
  #writtenAt = -Infinity;

  /** Null until something has been copied. */
  get text(): string | null {
    return this.#text;
  }

  get writtenAt(): number {
    return this.#writtenAt;
  }

  set(text: string | null): void {
    this.#writtenAt = performance.now();
    this.#text = text;
    this.changed.notify();
  }
}
