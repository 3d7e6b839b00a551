import { Notifier } from "../io/waiting.ts";

export class Clipboard {
  readonly changed = new Notifier();
  #text: string | null = null;
  #previewedAt = -Infinity;

  /** This is null until something has been copied. */
  get text(): string | null {
    return this.#text;
  }

  get previewedAt(): number {
    return this.#previewedAt;
  }

  dismissPreview(): void {
    this.#previewedAt = -Infinity;
    this.changed.notify();
  }

  set(text: string | null): void {
    this.#previewedAt = performance.now();
    this.#text = text;
    this.changed.notify();
  }
}
