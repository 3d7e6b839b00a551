import { translator } from "./text.ts";

/** The text of the Data section of Settings. */
export const t = translator({
  "use.title": "Space used",
  "use.amount": "{used} of {quota}",
  "use.help": "The browser's estimate, with the offline copy of Tapline.",
  "use.unknown": "This browser gives no estimate.",
  "use.nearlyFull": "Nearly full. A run pauses when there is no room. Clean up, or free some disk space.",
  "count.sessions": "Sessions",
  "count.screenshots": "Screenshots",
  "count.flows": "Flows",
  "count.links": "Own links",
  "count.batches": "Batches",
  "count.profiles": "Model profiles",

  "persist.title": "Persistent storage",
  "persist.unasked": "Without it, the browser may delete Tapline's data when the disk runs low.",
  "persist.granted": "The browser will keep this data until you clear it.",
  "persist.refused":
    "The browser said no. Chrome decides by itself, and favours a site that is installed, bookmarked or allowed to notify. Do one of those and ask again, or keep a backup.",
  "persist.missing": "This browser does not offer it on this address. Keep a backup.",
  "persist.ask": "Ask the browser",
  "persist.on": "Granted",

  "cleanup.title": "Clean up",
  "cleanup.help": "Deletes sessions that stopped at least this long ago. You see which ones first.",
  "cleanup.days": "Age in days",
  "cleanup.preview": "Preview…",
  "cleanup.nothing": "Nothing to delete: no unpinned session stopped that long ago.",
  "cleanup.askOne": "Delete this session?",
  "cleanup.ask": "Delete these {count} sessions?",
  "cleanup.body":
    "This frees about {bytes} and cannot be undone. Pinned sessions, flows, links and batches stay.",
  "cleanup.list": "Sessions to delete",
  "cleanup.more": "And {count} more",
  "cleanup.confirm": "Delete",
  "cleanup.doneOne": "Deleted 1 session, about {bytes}.",
  "cleanup.done": "Deleted {count} sessions, about {bytes}.",

  "backup.title": "Back up",
  "backup.help":
    "One ZIP, not encrypted. API keys are left out. Screenshots of your phone are in it, also those of flows.",
  "backup.withHistory": "With history",
  "backup.make": "Back up",
  "backup.done": "Downloaded {fileName}, {bytes}.",

  "restore.title": "Restore",
  "restore.help": "Adds what a backup holds, and replaces no record. You see its contents first.",
  "restore.choose": "Choose a backup…",
  "restore.file": "Backup file",
  "restore.ask": "Restore this backup?",
  "restore.made": "{fileName}, made {date}",
  "restore.endpoints": "A run with one of its model profiles sends screenshots to:",
  "restore.own": "I made this backup myself",
  "restore.ownHelp":
    "Only then are grants, settings and bridges restored. A stranger's could let a flow act without asking you.",
  "restore.grants": "Flows that may skip approvals: {names}",
  "restore.bridges": "Bridges that Tapline will connect to: {urls}",
  "restore.settings": "Settings that will replace yours: {count}",
  "restore.confirm": "Restore",
  "restore.done": "Restored. This was added:",
  "restore.nothingNew": "Restored. Every session, flow, link, batch and profile in it was here already.",
  "restore.keys": "Enter each model's API key again.",
});
