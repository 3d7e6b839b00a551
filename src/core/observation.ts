import type { Size } from "./geometry.ts";

/** What is known of a screen besides its pixels. Unknown values are null. */
export interface ScreenFacts {
  observationId: string;
  screen: Size;
  package: string | null;
  activity: string | null;
  locked: boolean | null;
  settled: boolean;
}

export interface Observation extends ScreenFacts {
  image: Size & { dataUrl: string };
}
