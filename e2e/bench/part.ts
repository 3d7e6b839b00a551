import type { Browser } from "@playwright/test";
import type { CallRow } from "./call-rows.ts";
import type { DataRow } from "./data/rows.ts";
import type { OperationRow } from "./operations/report.ts";
import type { Column } from "./profile.ts";

export type Figures = Record<string, number>;

/** What the command line picked. */
export interface Choice {
  hasRow: (name: string) => boolean;
  routes: string[];
  nodes: number[];
  columns: Column[];
  /** Without it, each part has a number of its own. The slow columns are always measured once. */
  repeats: number | undefined;
}

/** What the parts give beside their figures. A row that fails does not end its part. */
export interface Findings {
  operations: OperationRow[];
  data: DataRow[];
  calls: CallRow[];
  failures: string[];
}

export interface Bench {
  browser: Browser;
  appUrl: string;
  choice: Choice;
  findings: Findings;
}

export const describe = (error: unknown): string => (error instanceof Error ? error.message : String(error));
