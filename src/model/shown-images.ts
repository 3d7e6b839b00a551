import type { Size } from "../core/geometry.ts";
import type { Endpoint } from "../core/records/profile.ts";

type Image = Size & { dataUrl: string };

/** No dialect shows more earlier screenshots than this. */
const maxEarlier = 4;

/** The screenshots that a run's model was last shown, for the dialects that show them again. They are never stored. */
export class ShownImages {
  #images = new Map<string, string>();
  #shownAs = "";

  /** Gives the data URLs of the last steps' screenshots by their observations' ids, and keeps the present one. */
  next(
    { baseUrl }: Endpoint,
    steps: readonly { before: { observationId: string } }[],
    observationId: string,
    { width, height, dataUrl }: Image,
  ): ReadonlyMap<string, string> {
    const shownAs = `${width}x${height} ${baseUrl}`;
    // Another server must not get what it was never shown, and points do not fit a picture from before a rotation.
    const kept = shownAs === this.#shownAs ? steps.slice(-maxEarlier) : [];
    const ids = new Set(kept.map(({ before }) => before.observationId));
    this.#images = new Map([...this.#images].filter(([id]) => ids.has(id))).set(observationId, dataUrl);
    this.#shownAs = shownAs;
    return this.#images;
  }
}
