import type { ErrorTable } from "./error-codes.ts";

/** Errors in finding and opening an app or a deep link. */
export const appErrors = {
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
  "link.unresolvable": [
    "deeplink_unresolvable",
    "No app on the phone opens “{url}”. Reach the page through the app's screens instead.",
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
} as const satisfies ErrorTable;
