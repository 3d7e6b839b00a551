import type { ErrorCode } from "./error-codes.ts";

export const linkErrors = {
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
  "link.value": [
    "invalid_arguments",
    "The param {name} is a part of the link's path, so it cannot be empty or only dots. Give its real value.",
  ],
  "link.requiresHuman": [
    "deeplink_requires_human",
    "The link says “{word}”, so Tapline did not open it. A link that may pay, send or publish is left to the person, who can do that part on the phone.",
  ],
  "link.missedBefore": [
    "deeplink_unresolvable",
    "The {family} link of step {step} missed, so no variant of it is tried. Reach the page through the app's screens.",
  ],

  "ownLink.id": [
    "invalid_arguments",
    "Begin the id with a letter, and use up to 60 letters, digits, dots, dashes and underscores, as in shop.search.",
  ],
  "ownLink.idReserved": [
    "invalid_arguments",
    "The id “{id}” is kept for a curated or learned link. Choose another.",
  ],
  "ownLink.idTaken": [
    "invalid_arguments",
    "You already have a link “{id}”. Choose another id, or edit that one.",
  ],
  "ownLink.package": [
    "invalid_arguments",
    "“{package}” is not a package name. Write it as in com.example.shop.",
  ],
  "ownLink.empty": ["invalid_arguments", "Give a URL template, an intent action, or both."],
  "ownLink.scheme": [
    "invalid_arguments",
    "Begin the template with its scheme, such as https:// or shop://. A placeholder cannot stand in the scheme.",
  ],
  "ownLink.placeholder": [
    "invalid_arguments",
    "Write each placeholder as a name of letters and digits in braces. For a brace itself, write %7B or %7D.",
  ],
  "ownLink.space": [
    "invalid_arguments",
    "A template cannot hold spaces or line breaks. For a space, write %20.",
  ],
  "ownLink.action": [
    "invalid_arguments",
    "“{action}” is not an intent action. Write it as in android.settings.NFC_SETTINGS.",
  ],
} as const satisfies Record<string, readonly [ErrorCode, string]>;
