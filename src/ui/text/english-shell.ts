import { translator } from "./text.ts";

/** The frame around every page. */
export const shellText = translator({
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
});
