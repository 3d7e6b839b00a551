import { appFaults } from "./app-faults.ts";
import { batchFaults } from "./batch-faults.ts";
import { bridgeFaults } from "./bridge-faults.ts";
import { dataFaults } from "./data-faults.ts";
import { evalFaults } from "./eval-faults.ts";
import { fallbackFaults } from "./fallback-faults.ts";
import { flowFaults } from "./flow-faults.ts";
import { flowFormatFaults } from "./flow-format-faults.ts";
import { linkFaults } from "./link-faults.ts";
import { markFaults } from "./mark-faults.ts";
import { modelFaults } from "./model-faults.ts";
import { pageFaults } from "./page-faults.ts";
import { phoneFaults } from "./phone-faults.ts";
import { probeFaults } from "./probe-faults.ts";
import { scriptFaults } from "./script-faults.ts";
import { sessionFaults } from "./session-faults.ts";
import { shareFaults } from "./share-faults.ts";
import { storeFaults } from "./store-faults.ts";
import { usbFaults } from "./usb-faults.ts";

/** Everything that can go wrong, by message key: its code, and English that names the cause and the fix. */
export const faults = {
  ...appFaults,
  ...batchFaults,
  ...bridgeFaults,
  ...dataFaults,
  ...evalFaults,
  ...fallbackFaults,
  ...flowFaults,
  ...flowFormatFaults,
  ...linkFaults,
  ...markFaults,
  ...modelFaults,
  ...pageFaults,
  ...phoneFaults,
  ...probeFaults,
  ...scriptFaults,
  ...sessionFaults,
  ...shareFaults,
  ...storeFaults,
  ...usbFaults,
};

export type FaultKey = keyof typeof faults;
