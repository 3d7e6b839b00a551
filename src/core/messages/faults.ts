import { appErrors } from "./app-errors.ts";
import { batchErrors } from "./batch-errors.ts";
import { bridgeErrors } from "./bridge-errors.ts";
import { dataErrors } from "./data-errors.ts";
import { evalErrors } from "./eval-errors.ts";
import { fallbackErrors } from "./fallback-errors.ts";
import { flowErrors } from "./flow-errors.ts";
import { flowFormatErrors } from "./flow-format-errors.ts";
import { linkErrors } from "./link-errors.ts";
import { markErrors } from "./mark-errors.ts";
import { modelErrors } from "./model-errors.ts";
import { pageErrors } from "./page-faults.ts";
import { phoneErrors } from "./phone-errors.ts";
import { probeErrors } from "./probe-errors.ts";
import { scriptErrors } from "./script-errors.ts";
import { sessionErrors } from "./session-errors.ts";
import { shareErrors } from "./share-errors.ts";
import { storeErrors } from "./store-errors.ts";
import { usbErrors } from "./usb-errors.ts";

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
