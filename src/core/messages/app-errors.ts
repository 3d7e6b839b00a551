import type { ErrorCode } from "./error-codes.ts";

/** What can go wrong in finding and starting an app. */
export const appErrors = {
  "link.unresolvable": [
    "deeplink_unresolvable",
    "No app on the phone opens “{url}”. Reach the page through the app's screens instead.",
  ],
  "app.notFound": ["app_not_found", "No app named “{app}” is installed. Use one of: {installed}."],
  "app.notFoundSearchStore": [
    "app_not_found",
    "No app named “{app}” is installed. To get it, search the store: open market://search?q={query}. Or use one of: {installed}.",
  ],
  "app.missing": ["app_not_found", "{package} is not installed. Install it on the phone, then try again."],
  "app.noLauncher": [
    "app_not_found",
    "{package} is installed, but it is turned off or has no screen to open. Use another app, or turn it on in Settings.",
  ],
  "app.ambiguous": ["app_ambiguous", "Several apps are named “{app}”. Use the package of one: {candidates}."],
  "app.unknownUser": [
    "command_failed",
    "The phone does not say which of its users is active, so no app was stopped or erased. Do it by hand in the phone's Settings.",
  ],
  "app.otherProfile": [
    "command_failed",
    "The app in front belongs to another profile, such as a work profile, so no app was stopped or erased. Go to the home screen first if you mean the main profile's copy; otherwise use the phone's Settings.",
  ],
  "app.launch": [
    "launch_failed",
    "Android would not open it: {detail}. Reach it from the home screen instead.",
  ],
} as const satisfies Record<string, readonly [ErrorCode, string]>;
