import type { TaplineError } from "../messages/errors.ts";
import type { Outcome, SessionRecord } from "./records.ts";
import type { Message } from "../messages/template.ts";

export const maxBatchRows = 10_000;
export const maxTableBytes = 10_000_000;

export const separators = { comma: ",", semicolon: ";", tab: "\t", pipe: "|" } as const;
/** `none`: each line is one value. */
export type Separator = keyof typeof separators | "none";
export const separatorNames: readonly Separator[] = ["comma", "semicolon", "tab", "pipe", "none"];

/** What the person says where the reader cannot tell, or is wrong. */
export interface TableOptions {
  separator?: Separator | undefined;
  /** The line with the columns' names, from 1. With 0 there is none. */
  headerLine?: number | undefined;
}

export interface TableRow {
  /** Where it starts in the file or the list, from 1. */
  line: number;
  cells: string[];
}

export interface Table {
  separator: Separator;
  headerLine: number;
  /** The lines above the header, which are left out. */
  titleLines: number[];
  columns: string[];
  rows: TableRow[];
}

/** A column that gives a parameter its values. */
export interface Binding {
  parameter: string;
  column: string;
}

/** The start of a table, as a batch would use it. */
export interface TablePreview extends Table {
  total: number;
  bindings: Binding[];
  /** How many rows have nothing in a column that is used. */
  rowsWithGaps: number;
  /** Why this table does not fit the flow or the task. */
  problem: TaplineError | null;
}

export type BatchWork =
  /** Each digest is the SHA-256 of a flow's text, which tells whether it has changed since. `called` has those of the flows that it runs. */
  | { kind: "flow"; flowId: string; digest: string; called?: string[] }
  | { kind: "task"; task: string; app: string };

/** A `cancelled` row was cut short before it could have had an effect, so it is still to do. */
export type RowState = "pending" | "running" | Outcome;

export interface BatchRow {
  batchId: string;
  /** Counts from 1. */
  index: number;
  line: number;
  /** One for each of the batch's bindings. */
  values: string[];
  state: RowState;
  /** Of the latest attempt, as is all that follows. */
  sessionId: string | null;
  summary: string;
  /** Present when Tapline wrote the summary, so that the page can translate it. */
  summaryNote?: Message;
  errorCode: string | null;
  durationMs: number | null;
  /** It ended without success, and running it again might repeat an effect. */
  doubtful: boolean;
}

export type RowCounts = Record<RowState | "doubtful", number>;

export interface BatchRecord extends Pick<SessionRecord, "successCriteria" | "settings" | "policy"> {
  batchId: string;
  name: string;
  work: BatchWork;
  bindings: Binding[];
  separator: Separator;
  deviceId: string;
  /** A saved profile's name. */
  model: string | null;
  createdAt: number;
  total: number;
  /** Changed in the same transaction as each row, so that progress needs no row to be read. */
  counts: RowCounts;
  /** The sum of the finished rows' durations. */
  spentMs: number;
  /** Why it stopped before its last row. */
  halt: TaplineError | null;
}

/** `elsewhere`: another tab runs it. `interrupted`: it is unfinished, and the tab that ran it went away. */
export type BatchStatus = "running" | "elsewhere" | "stopped" | "interrupted" | "finished";

export interface BatchSummary extends BatchRecord {
  status: BatchStatus;
}

export function isFinished(state: RowState): boolean {
  return state !== "pending" && state !== "running" && state !== "cancelled";
}

export function isUnsuccessful(state: RowState): boolean {
  return isFinished(state) && state !== "completed";
}

export function rowsLeft({ pending, running, cancelled }: RowCounts): number {
  return pending + running + cancelled;
}

export function rowsUnsuccessful({ failed, blocked, unknown }: RowCounts): number {
  return failed + blocked + unknown;
}
