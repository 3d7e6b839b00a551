import { batchFaults } from "./batch-faults.ts";
import { dataFaults } from "./data-faults.ts";
import type { ErrorCode } from "./error-codes.ts";
import { flowFaults } from "./flow-faults.ts";
import { flowFormatFaults } from "./flow-format-faults.ts";
import { linkFaults } from "./link-faults.ts";
import { modelFaults } from "./model-faults.ts";
import { pageFaults } from "./page-faults.ts";
import { phoneFaults } from "./phone-faults.ts";
import { routeFaults } from "./route-faults.ts";
import { sessionFaults } from "./session-faults.ts";
import { shareFaults } from "./share-faults.ts";

/** Everything that can go wrong, by message key: its code, and English that names the cause and the fix. */
export const faults = {
  ...pageFaults,
  ...routeFaults,
  ...phoneFaults,
  ...linkFaults,
  ...flowFormatFaults,
  ...flowFaults,
  ...batchFaults,
  ...sessionFaults,
  ...modelFaults,
  ...dataFaults,
  ...shareFaults,
} as const satisfies Record<string, readonly [ErrorCode, string]>;

export type FaultKey = keyof typeof faults;
