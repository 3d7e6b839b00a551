import type { ErrorCode } from "./error-codes.ts";

export const dataErrors = {
  "archive.foreign": [
    "file_invalid",
    "This is not a session or a backup from Tapline. Choose a ZIP that Tapline exported.",
  ],
  "archive.damaged": [
    "file_invalid",
    "This file is damaged ({detail}), so nothing was imported. Export or download it again.",
  ],
  "archive.newer": [
    "file_invalid",
    "This file is from a newer Tapline, so nothing was imported. Update Tapline, then try again.",
  ],
  "archive.tooLarge": [
    "file_invalid",
    "In this file, {name} is far larger than any that Tapline writes, so nothing was imported. Export it again.",
  ],
  "archive.unreadable": [
    "file_invalid",
    "The file could not be read. It may have been changed or moved since you chose it. Choose it again.",
  ],
  "archive.outdated": [
    "file_invalid",
    "Your data or settings have changed since this backup was checked, so nothing was restored. Choose the file again.",
  ],
  "archive.noRoom": [
    "storage_failed",
    "The browser has no room to put the file together, so none was made. Free some disk space, or back up without the history.",
  ],
  "archive.sessionGone": [
    "storage_failed",
    "A session was deleted while it was being written, so no file was made. Try again.",
  ],
  "archive.partial": [
    "storage_failed",
    "Only part of this session is restored. If no restore is running, make sure that there is room, and choose its file again to add the rest.",
  ],
  "archive.unwritable": [
    "file_invalid",
    "A stored record could not be imported again ({detail}), so no file was made. Back up without the history, and report this.",
  ],
  "archive.isBackup": ["file_invalid", "This is a backup, not one session. Restore it under Settings."],
  "archive.isSession": ["file_invalid", "This is one session, not a backup. Import it under History."],
  "archive.unfinished": ["cancelled", "This session had not ended when it was exported."],
  "cleanup.running": ["device_busy", "A session that is running cannot be deleted. Stop it first."],
  "cleanup.keptForGood": [
    "invalid_arguments",
    "The person keeps every session, so a script may delete none.",
  ],
  "cleanup.tooRecent": [
    "invalid_arguments",
    "A script may delete only sessions that are at least {days} days old. Raise olderThanDays, or leave it out.",
  ],
  "tools.off": [
    "human_required",
    "Tapline's tools are switched off. Ask the person to switch them on, on the Agents page.",
  ],
  "tools.refused": [
    "browser_unsupported",
    "The browser did not accept Tapline's tools: {detail}. Update the browser, then reload the page.",
  ],
} as const satisfies Record<string, readonly [ErrorCode, string]>;
