import type { ErrorTable } from "./error-codes.ts";

/** Errors in running a workspace as a suite, and in keeping a run's videos and log. */
export const suiteErrors = {
  "suite.unknown": ["suite_not_found", "There is no such suite. It may have been deleted."],
  "suite.running": ["device_busy", "This suite is still running. Stop it first, in the tab that runs it."],
  "suite.phoneTaken": ["device_busy", "The suite “{name}” is using this phone. Wait for it, or stop it."],
  "suite.noFailures": [
    "invalid_arguments",
    "Every flow of this suite has passed, so there is nothing to run again.",
  ],
  "suite.valuesMissing": [
    "invalid_arguments",
    "A suite does not store its values. Give these again: {names}.",
  ],
  "suite.notScripts": [
    "invalid_arguments",
    "A script can rerun or export only a suite that a script started.",
  ],
  "suite.flowGone": ["flow_not_found", "{path} is no longer in the workspace. Run the workspace anew."],
  "suite.stopped": ["cancelled", "The suite was stopped."],
  "suite.interrupted": ["cancelled", "The page was closed or reloaded while the suite ran."],
  "suite.orderBroken": [
    "cancelled",
    "It comes after “{name}” in the workspace's order, and that flow did not pass.",
  ],
  "suite.noPhoneLeft": ["device_offline", "No phone was left to run the rest. {cause}"],
  "suite.unattended": [
    "approval_denied",
    "Nobody answered an approval on {phone}. Stay to answer, or make it a test phone.",
  ],
  "suite.notResumed": ["human_required", "The flow waited for a person, and nobody resumed it. {reason}"],
  "suite.notResumable": ["session_closed", "This run is part of a suite. Rerun it from the suite's report."],
  "artifact.off": ["capture_failed", "Nothing was kept, because Screenshots is set to “Store none”."],
  "artifact.cutAtSecret": [
    "capture_failed",
    "The video ends early, because a secret may have been on the screen.",
  ],
  "artifact.withheld": ["capture_failed", "No video was kept, because a secret may have been on the screen."],
  "artifact.overBudget": [
    "capture_failed",
    "No video was kept, because a suite keeps at most {megabytes} MB of its failures' videos. Rerun the failures to get more.",
  ],
  "artifact.recordingsOverBudget": [
    "capture_failed",
    "This recording was not kept, because a suite keeps at most {megabytes} MB of recordings. Run fewer flows at a time.",
  ],
  "artifact.lostStart": [
    "capture_failed",
    "The beginning is missing, because only the last {megabytes} MB are kept.",
  ],
  "artifact.cutTwice": ["capture_failed", "{start} {end}"],
  "artifact.tooManyRecordings": ["flow_invalid", "A run keeps at most {max} recordings. Use fewer names."],
  "artifact.noLogTime": ["command_failed", "The log was not read, because the phone did not tell its time."],
  "artifact.noApp": ["app_not_found", "The log was not read, because the flow opened no app."],
  "artifact.emptyLog": ["command_failed", "The app logged nothing during this flow."],
} as const satisfies ErrorTable;
