export const flowNotes = {
  "verdict.visible": "It is on the screen.",
  "verdict.notVisible": "It is not on the screen.",
  "verdict.screenshot": "The screenshot is kept with this step.",
  "verdict.screenshotWithheld": "No screenshot was kept, because a secret may be on the screen.",
  "verdict.alreadySet": "The switch is already as the recording left it, so it was not touched.",
  "verdict.passedOver": "This optional step was passed over. {reason}",
  "verdict.mismatch": "The screen does not fit the flow. {reason}",
  "flow.enterPassword": "Enter the password.",
  "summary.flowDone": "Every step of the flow ran.",
  "summary.flowRepaired": "The flow ran to its end, after the model stood in for {count} of its steps.",
} as const;
