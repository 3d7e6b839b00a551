export interface BatchRecord {
  batchId: string;
}

export interface BatchRow {
  batchId: string;
  /** Counts from 1. */
  index: number;
}
