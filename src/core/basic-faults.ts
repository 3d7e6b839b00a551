import { appFaults } from "./app-faults.ts";
import { markFaults } from "./mark-faults.ts";
import { modelFaults } from "./model-faults.ts";
import { pageFaults } from "./page-faults.ts";
import { phoneFaults } from "./phone-faults.ts";
import { sessionFaults } from "./session-faults.ts";
import { storeFaults } from "./store-faults.ts";
import { usbFaults } from "./usb-faults.ts";

/** What a model's task on a USB phone can meet. The other tables load with the code that throws them. */
export const basicFaults = {
  ...appFaults,
  ...markFaults,
  ...modelFaults,
  ...pageFaults,
  ...phoneFaults,
  ...sessionFaults,
  ...storeFaults,
  ...usbFaults,
};
