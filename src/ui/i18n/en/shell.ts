export const shell = {
  "app.name": "Tapline",
  "app.privacy": "No server, no account, no telemetry.",
  "app.agents": "For other agents",
  "app.notices": "Third-party notices",
  "app.update": "A new version is ready.",
  "app.updateAfterRun": "A new version is ready. You can update once the run has ended.",
  "app.updateNow": "Update and reload",
  "app.notLoaded": "This page could not be loaded. Check the connection, then reload.",

  "nav.title": "Pages",
  "nav.run": "Run",
  "nav.phones": "Phones",
  "nav.flows": "Flows",
  "nav.batches": "Batches",
  "nav.links": "Links",
  "nav.history": "History",
  "nav.settings": "Settings",

  "welcome.title": "Let a vision model operate your Android phone",
  "welcome.lead":
    "Plug in a phone, choose your own model and say what you want done. Tapline shows every step: what the model saw, where it touched and whether that worked.",
  "welcome.prepare": "Turn on USB debugging",
  "welcome.prepareHelp": "It is in the phone's Developer options. No app needs installing.",
  "welcome.model": "Bring a vision model",
  "welcome.modelHelp": "A hosted provider, or a server on your own machine.",
  "welcome.watch": "Stay in control",
  "welcome.watchHelp": "Pause, take over or stop at any time. Sessions stay in this browser.",

  "example.title": "No phone or key at hand?",
  "example.help": "A flow replays written steps with no model. Watch one on a simulated phone, right here.",
  "example.run": "Watch an example flow",

  "dialog.cancel": "Cancel",

  "copy.done": "Copied.",
  "copy.refused": "The browser refused to copy. Select the text and copy it by hand.",

  "title.approval": "Approval needed · Tapline",
  "title.handOver": "Your turn · Tapline",

  "shell.skip": "Skip to the content",
  "shell.loading": "Loading…",
  "shell.unknownHelp": "Tapline has no page at this address. The link may be mistyped or cut short.",
  "shell.drop": "Drop the file here",
  "shell.home": "Go to the first screen",

  "page.phones": "Phones",
  "page.flows": "Flows",
  "page.batches": "Batches",
  "page.links": "Links",
  "page.history": "History",
  "page.settings": "Settings",
  "page.doctor": "Connection checklist",
  "page.agents": "Agents",
  "page.groups": "Side by side",
  "page.share": "Shared link",
  "page.unknown": "Page not found",

  "notify.approval": "Tapline needs your approval",
  "notify.approvalBody": "A run is waiting. Nothing is sent until you answer.",
  "notify.handOver": "Tapline needs you on the phone",
  "notify.handOverBody": "A run is paused until you have done your part.",
} as const;
