import type { ErrorCode } from "./error-codes.ts";

export const linkFaults = {
  "link.invalid": [
    "invalid_arguments",
    "“{url}” is not a complete address. Begin it with its scheme, such as https://.",
  ],
  "link.forbidden": [
    "invalid_arguments",
    "Tapline never opens {scheme} links. Use a web address or an app's own link.",
  ],
  "link.unknown": ["deeplink_unresolvable", "There is no link “{id}”. Use an id from list_links."],
  "link.params": [
    "deeplink_unresolvable",
    "This link takes exactly these params: {link}. Give each of them, and no other.",
  ],
  "link.unresolvable": [
    "deeplink_unresolvable",
    "No app on the phone opens “{url}”. Reach the page through the app's screens instead.",
  ],

  "app.notFound": ["app_not_found", "No app named “{app}” is installed. Use one of: {installed}."],
  "app.ambiguous": ["app_ambiguous", "Several apps are named “{app}”. Use the package of one: {candidates}."],
  "app.launch": [
    "launch_failed",
    "Android would not open it: {detail}. Reach it from the home screen instead.",
  ],
} as const satisfies Record<string, readonly [ErrorCode, string]>;
