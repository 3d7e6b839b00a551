import type { ErrorCode } from "./error-codes.ts";

/** The few faults that the first screen raises by itself. Its script holds no other table. */
export const pageErrors = {
  "call.arguments": [
    "invalid_arguments",
    "The arguments are not valid: {problem}. Correct them and call again.",
  ],
  "call.internal": [
    "internal_error",
    "Tapline hit an unexpected error: {detail}. Reload the page, and report it if it recurs.",
  ],
  "engine.lost": [
    "internal_error",
    "Tapline's engine stopped before it answered, so this may or may not have happened. Connect the phone again, resume the session, and look before repeating anything.",
  ],
  "engine.dead": [
    "internal_error",
    "Tapline's engine could not start. Reload the page; stored sessions are safe.",
  ],

  "browser.noUsb": [
    "browser_unsupported",
    "This browser has no WebUSB. Open Tapline in Chrome or Edge to use a phone over USB.",
  ],
  "browser.insecure": [
    "browser_unsupported",
    "This page is not on a secure origin, so the browser withholds USB and video. Open it over https:// or on http://localhost.",
  ],

  "usb.chooserCancelled": [
    "cancelled",
    "No phone was chosen. If yours was not listed, turn on USB debugging in Developer options and use a data cable.",
  ],
  "profile.nameTaken": [
    "invalid_arguments",
    "Another saved model is named “{name}”. Choose a different name.",
  ],
} as const satisfies Record<string, readonly [ErrorCode, string]>;
