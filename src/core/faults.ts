import { basicFaults } from "./basic-faults.ts";
import { batchFaults } from "./batch-faults.ts";
import { bridgeFaults } from "./bridge-faults.ts";
import { dataFaults } from "./data-faults.ts";
import { faultsOf } from "./errors.ts";
import { evalFaults } from "./eval-faults.ts";
import { fallbackFaults } from "./fallback-faults.ts";
import { flowFaults } from "./flow-faults.ts";
import { flowFormatFaults } from "./flow-format-faults.ts";
import { linkFaults } from "./link-faults.ts";
import { probeFaults } from "./probe-faults.ts";
import { scriptFaults } from "./script-faults.ts";
import { shareFaults } from "./share-faults.ts";

/** Everything that can go wrong, by message key: its code, and English that names the cause and the fix. */
export const faults = {
  ...basicFaults,
  ...batchFaults,
  ...bridgeFaults,
  ...dataFaults,
  ...evalFaults,
  ...fallbackFaults,
  ...flowFaults,
  ...flowFormatFaults,
  ...linkFaults,
  ...probeFaults,
  ...scriptFaults,
  ...shareFaults,
};

export type FaultKey = keyof typeof faults;

/** As the one in errors.ts, but for any key. It brings every table, so it is for code that loads on demand. */
export const fault = faultsOf(faults);
