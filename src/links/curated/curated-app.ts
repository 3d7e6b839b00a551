/** Who says that a link works: the app's maker or Android's source, a community list, or no one. None was tried here. */
export type Source = "maker" | "community" | "unverified";

export interface Page {
  template?: string;
  action?: string;
  source: Source;
  /** Separated by commas. */
  keywords?: string;
}

export interface CuratedApp {
  /** Begins the ids of its links. */
  name: string;
  package: string;
  /** What people call it. The first is shown when no phone gives the real label. */
  labels: [string, ...string[]];
  pages: Record<string, Page>;
}
