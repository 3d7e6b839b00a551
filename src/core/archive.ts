import type { BatchRecord, BatchRow } from "./batch.ts";
import type { RememberedBridge } from "./device.ts";
import type { FlowRecord } from "./flow-records.ts";
import type { LearnedLink, OwnLink } from "./link.ts";
import type { MarksRecord } from "./mark.ts";
import type { Profile } from "./profile.ts";
import type { ScreenshotRecord, SessionRecord, StepRecord } from "./records.ts";
import type { Settings } from "./settings.ts";

/** Of the file, and of what it unpacks to. Both are held in memory. */
export const maxArchiveBytes = 500_000_000;

export type ArchiveKind = "session" | "backup";

/** The records that leave the browser in a file, by the name of their store. No key is among them. */
export interface Records {
  sessions: SessionRecord[];
  steps: StepRecord[];
  marks: MarksRecord[];
  screenshots: ScreenshotRecord[];
  flows: FlowRecord[];
  links: OwnLink[];
  learnedLinks: LearnedLink[];
  batches: BatchRecord[];
  batchRows: BatchRow[];
  profiles: Profile[];
}

export interface PortablePreferences {
  settings?: Partial<Settings>;
  phoneNames?: Record<string, string>;
  bridges?: RememberedBridge[];
}

export interface Contents extends Records {
  preferences: PortablePreferences;
}

export type Counts = Record<"sessions" | "screenshots" | "flows" | "links" | "batches" | "profiles", number>;

export interface BackupPreview {
  createdAt: number;
  counts: Counts;
  /** Where its model profiles would send screenshots, once one is chosen. */
  endpoints: string[];
  /** What is restored only when the person says that the backup is their own. */
  needsTrust: { flowsWithGrants: string[]; bridges: string[]; settings: number };
}

export interface StorageUse {
  /** The browser's estimate for this origin, with the app's offline copy. Null where it gives none. */
  usedBytes: number | null;
  quotaBytes: number | null;
  /** Whether the browser has promised not to evict the data. */
  persisted: boolean;
  counts: Counts;
}
