import { translator } from "./text.ts";

/** The parts of the task form that guide a first run, or fold away after it. */
export const composerText = translator({
  "examples.title": "Example tasks",
  "examples.reply": "Reply to the dentist that I will come",
  "examples.version": "Find the Android version in Settings",
  "examples.battery": "Tell me the battery level",
  "examples.storage": "See how much storage is free",
  "savedModel.first": "Any vision model, hosted or your own.",
  "savedModel.edit": "Edit",
  "savedModel.editLabel": "Edit this model",
  "options.title": "Criteria and limits",
  "options.titleWithCriteria": "Criteria ({count}) and limits",
  "notifyOffer.ask": "Notify me when a run needs me",
});
