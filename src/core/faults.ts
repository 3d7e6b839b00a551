import { appErrors } from "./app-faults.ts";
import { batchErrors } from "./batch-faults.ts";
import { bridgeErrors } from "./bridge-faults.ts";
import { dataErrors } from "./data-faults.ts";
import { evalErrors } from "./eval-faults.ts";
import { fallbackErrors } from "./fallback-faults.ts";
import { flowErrors } from "./flow-faults.ts";
import { flowFormatErrors } from "./flow-format-faults.ts";
import { linkErrors } from "./link-faults.ts";
import { markErrors } from "./mark-faults.ts";
import { modelErrors } from "./model-faults.ts";
import { pageErrors } from "./page-faults.ts";
import { phoneErrors } from "./phone-faults.ts";
import { probeErrors } from "./probe-faults.ts";
import { scriptErrors } from "./script-faults.ts";
import { sessionErrors } from "./session-faults.ts";
import { shareErrors } from "./share-faults.ts";
import { storeErrors } from "./store-faults.ts";
import { usbErrors } from "./usb-faults.ts";

/** Everything that can go wrong, by message key: its code, and English that names the cause and the fix. */
export const faults = {
  ...appErrors,
  ...batchErrors,
  ...bridgeErrors,
  ...dataErrors,
  ...evalErrors,
  ...fallbackErrors,
  ...flowErrors,
  ...flowFormatErrors,
  ...linkErrors,
  ...markErrors,
  ...modelErrors,
  ...pageErrors,
  ...phoneErrors,
  ...probeErrors,
  ...scriptErrors,
  ...sessionErrors,
  ...shareErrors,
  ...storeErrors,
  ...usbErrors,
};

export type ErrorKey = keyof typeof faults;
