import { Notifier } from "../io/waiting.ts";

/** A clip with one item. A picture or a file is a `uri`, and mostly has no text. */
export interface Clip {
  text?: string;
  html?: string;
  uri?: string;
}

export class Clipboard {
  readonly changed = new Notifier();
  /** This holds the text of each clip that a program of the shell asked to set. */
  readonly shellWrites: string[] = [];
  #clip: Clip | null = null;
  #previewedAt = -Infinity;

  /** This is null until something has been copied. */
  get clip(): Clip | null {
    return this.#clip;
  }

  get text(): string | null {
    return this.#clip?.text ?? null;
  }

  get previewedAt(): number {
    return this.#previewedAt;
  }

  dismissPreview(): void {
    this.#previewedAt = -Infinity;
    this.changed.notify();
  }

  set(clip: Clip | string | null): void {
    this.#previewedAt = performance.now();
    this.#clip = typeof clip === "string" ? { text: clip } : clip;
    this.changed.notify();
  }
}
