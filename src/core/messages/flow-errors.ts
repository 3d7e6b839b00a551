import type { ErrorTable } from "./error-codes.ts";

/** Errors in saving and replaying a flow. */
export const flowErrors = {
  "flow.unknown": ["flow_not_found", "There is no saved flow “{name}”. Use a name or an id from list_flows."],
  "flow.oneSource": [
    "invalid_arguments",
    "Give either “flow”, which names a saved flow, or “yaml”, and not both.",
  ],
  "flow.unnamed": ["flow_invalid", "The flow has no name. Give it one, or add “name:” to its header."],
  "flow.nameTaken": ["flow_invalid", "Another flow is named “{name}”. Choose a different name."],
  "flow.overtaken": [
    "flow_invalid",
    "“{name}” has been saved in another tab, or by a repair, since this version of it was opened. Nothing was overwritten.",
  ],
  "flow.deleted": ["flow_not_found", "“{name}” has been deleted in another tab, so nothing was saved."],
  "flow.parameterTaken": [
    "flow_invalid",
    "The recording has a parameter called {name}, and now the flow has one too. Rename the flow's, or save the recording as a new flow.",
  ],
  "flow.fileMissing": [
    "flow_not_found",
    "Line {line} of “{flow}” needs the file “{name}”, which is not in its workspace. Add the file, or correct the path.",
  ],
  "flow.needsWorkspace": [
    "flow_not_found",
    "Line {line} of “{flow}” needs the file “{name}”. Open the folder that holds both as a workspace.",
  ],
  "flow.calledUnknown": [
    "flow_not_found",
    "Line {line} of “{flow}” runs “{name}”, and no saved flow has that name. Import it, or correct the name.",
  ],
  "flow.callsItself": [
    "flow_invalid",
    "Line {line} of “{flow}” runs “{name}”, which is already running. Use repeat for a loop.",
  ],
  "flow.tooManyCalls": [
    "flow_invalid",
    "With the flows that it runs, “{flow}” has over {max} steps. Split it.",
  ],
  "flow.paramMissing": [
    "invalid_arguments",
    "The flow needs a value for {name}. Give one, or a default under “env”.",
  ],
  "flow.paramUnknown": [
    "invalid_arguments",
    "The flow has no parameter {name}. Its parameters are: {known}.",
  ],
  "flow.notANumber": [
    "invalid_arguments",
    "Line {line} of “{flow}” needs a whole number up to 10,000, and got “{value}”. Correct the value.",
  ],
  "flow.textInvalid": [
    "invalid_arguments",
    "With its values filled in, line {line} of “{flow}” cannot be sent: {problem}. Correct the value.",
  ],
  "flow.secretAsParam": [
    "invalid_arguments",
    "{name} is a secret, which only the person enters, on the flow's page. Leave it out of “params”.",
  ],
  "flow.secretMissing": [
    "human_required",
    "The secret {name} has not been entered since this page was loaded. Enter it on the saved flow's page.",
  ],
  "flow.secretMisused": [
    "flow_invalid",
    "Line {line} of “{flow}” uses the secret {name}. A secret can only be typed, with inputText.",
  ],
  "flow.readingTooEarly": [
    "flow_invalid",
    "Line {line} of “{flow}” uses {name} before any step has read it. Put the step that reads it first.",
  ],
  "flow.readingNotGiven": [
    "invalid_arguments",
    "These steps use {name}, which an earlier step reads. Run that step first, or enter a value for it.",
  ],
  "flow.noStepAtLine": ["invalid_arguments", "There is no step at line {line}. Put the cursor on a step."],
  "flow.readingIsParameter": [
    "flow_invalid",
    "Line {line} of “{flow}” reads into {name}, which is a parameter. Give the reading another name.",
  ],
  "flow.readingAsAddress": [
    "flow_invalid",
    "Line {line} of “{flow}” would let the reading {name} decide where a link leads. Write the scheme and the host in the flow, and use the reading after them.",
  ],
  "flow.readingMissing": [
    "flow_mismatch",
    "Line {line} of “{flow}” uses {name}, which has no value: its step was passed over, or the model gave none. Check the phone, or put both steps under one condition.",
  ],
  "flow.readingHoldsSecret": [
    "flow_mismatch",
    "Line {line} of “{flow}” uses {name}, which holds a secret, so it was not sent. Type the secret itself with inputText.",
  ],
  "flow.readingLost": [
    "flow_invalid",
    "The run was interrupted inside line {line} of “{flow}”, and the reading that it passed on was not kept. Check the phone, then run the flow from the start.",
  ],
  "flow.needsModel": [
    "model_not_configured",
    "Line {line} of “{flow}” asks a model. Choose one for this run.",
  ],
  "flow.forBrowser": [
    "flow_invalid",
    "“{flow}” names a web page in place of an app, so it is for a desktop browser, and line {line} cannot run on a phone. Name an app, or leave the flow out.",
  ],
  "flow.needsApp": [
    "flow_invalid",
    "Each row starts by relaunching the flow's app. Add “appId:” to the flow's header.",
  ],
  "recorder.running": ["invalid_arguments", "A recording is already running in this tab. Stop it first."],
  "recorder.notRunning": ["invalid_arguments", "Nothing is being recorded. Press Record first."],
  "flow.nothingToRecord": [
    "flow_invalid",
    "This session has no step that worked, so there is nothing to save. Run the task again.",
  ],
  "flow.followsUp": [
    "invalid_arguments",
    "This follow-up depends on the task before it, which a flow would not know. Run both as one task, and save that.",
  ],
  "flow.notEnded": [
    "invalid_arguments",
    "This session has not ended. Let it finish, or stop it, then save it as a flow.",
  ],
  "flow.isFlowAlready": [
    "invalid_arguments",
    "This session replayed a flow. Edit that flow, or save its repair.",
  ],
  "flow.noModelToTell": [
    "invalid_arguments",
    "This flow runs with no model, so nothing can take an instruction. Stop it, and edit the flow.",
  ],
  "flow.noRepair": [
    "invalid_arguments",
    "This session has no repair left to save. Only a saved flow can take one.",
  ],
  "flow.valueHidden": [
    "flow_invalid",
    "One of this run's values held a secret, so it was not kept. Run the flow again from the start.",
  ],
  "flow.envNotKept": [
    "flow_invalid",
    "The value of {name} was not kept, since “env” may hold passwords. Run the flow again from where you started it, with the value.",
  ],
  "flow.changedSince": [
    "flow_invalid",
    "“{name}” has been edited since this session began. Run it again from the start.",
  ],
  "flow.recordingsDamaged": [
    "flow_invalid",
    "The recorded pictures on line {line} are damaged, or from a newer Tapline. Export the flow again, or delete that line.",
  ],
  "flow.secretNotPlain": [
    "unicode_input_unavailable",
    "A secret is typed as key presses, never through the clipboard, so it must be ASCII on one line. Enter another, or use askPerson.",
  ],
  "flow.secretOutsidePassword": [
    "flow_mismatch",
    "This secret is for a password field, and the focus is not known to be in one, so it was not typed. Put a tap on the field before this step.",
  ],
  "flow.secretOnScreen": [
    "flow_mismatch",
    "The model was not asked, because a secret may be visible on the screen. Write this step without the model.",
  ],

  "replay.notFound": [
    "flow_mismatch",
    "“{target}” did not appear within {seconds} s. Correct the step, or run the flow with a model that can repair it.",
  ],
  "replay.partlyVisible": [
    "flow_mismatch",
    "Less than {percentage}% of “{target}” came onto the screen. Ask for a lower percentage, or allow more time.",
  ],
  "replay.pictureNotFound": [
    "flow_mismatch",
    "The recorded picture of the target did not appear within {seconds} s. Record the step again, or run the flow with a model that can repair it.",
  ],
  "replay.noAnchor": [
    "flow_mismatch",
    "“{target}” was not found within {seconds} s, because nothing on the screen matches “{anchor}”. Check the app, or correct that part of the step.",
  ],
  "replay.notVisible": [
    "flow_mismatch",
    "“{target}” was not visible within {seconds} s. Check the app, or correct the step.",
  ],
  "replay.stillVisible": [
    "flow_mismatch",
    "“{target}” was still visible after {seconds} s. Check the app, or correct the step.",
  ],
  "replay.noText": ["flow_mismatch", "“{target}” has no text to read. Name the element that shows the text."],
  "replay.otherText": [
    "flow_mismatch",
    "“{target}” is on another page than in the recording, or no longer means one element, so it was not read. Check the app, or correct the step.",
  ],
  "replay.noTree": ["flow_mismatch", "“{target}” could not be looked for. {reason}"],
  "replay.keptMoving": [
    "flow_mismatch",
    "The screen kept changing at the target, so nothing was sent. Put waitForAnimationToEnd before this step.",
  ],
  "replay.otherPage": [
    "flow_mismatch",
    "The step led to {actual}, and in the recording to {expected}. Check the app, or record the step again.",
  ],
  "replay.noEffect": [
    "flow_mismatch",
    "The step changed the screen when it was recorded, and now it changed nothing. Check the app, or record the step again.",
  ],
  "replay.disabled": [
    "flow_mismatch",
    "“{target}” was still disabled after {seconds} s, so it was not touched. Check what the app still needs.",
  ],
  "replay.touchedDisabled": [
    "flow_mismatch",
    "The control at that point is disabled, so the touch did nothing. Check what the app still needs.",
  ],
  "replay.underKeyboard": [
    "flow_mismatch",
    "“{target}” lies under the keyboard. Put hideKeyboard before this step.",
  ],
  "replay.fieldDiffers": [
    "flow_mismatch",
    "The field now holds “{actual}”, and in the recording it held only the typed text. Empty it first, or give the step “replace: true”.",
  ],
  "replay.switchDiffers": [
    "flow_mismatch",
    "The switch “{target}” was tapped, but is not as the recording left it. Check the phone.",
  ],
  "replay.endDiffers": [
    "flow_mismatch",
    "The steps ran, but the end differs from the recording: “{target}” was not visible within {seconds} s. Check the phone, or correct this check.",
  ],
  "replay.stepFailed": ["flow_mismatch", "The step failed. {reason}"],
  "replay.offScreen": [
    "flow_mismatch",
    "The point {x},{y} is outside this {width}x{height} screen or its element. Give it in percent.",
  ],
  "replay.keyboardStays": [
    "flow_mismatch",
    "The keyboard did not close. Tap some plain text instead of hideKeyboard.",
  ],
  "replay.goalNotMet": ["flow_mismatch", "The model did not reach “{goal}”. {reason}"],
  "replay.failedEarlier": [
    "flow_mismatch",
    "“{flow}” had failed before the run was interrupted, so only the steps that end it were finished. Run it again from the start.",
  ],
  "replay.unlikeBaseline": [
    "flow_mismatch",
    "Only {percent}% of the pixels match “{name}”, and {threshold}% must. Check the app, or save the actual picture as the new baseline.",
  ],
  "replay.baselineSize": [
    "flow_mismatch",
    "“{name}” is {expected} pixels, and the screenshot is {actual}. Use a baseline from this kind of phone.",
  ],
  "replay.baselineMissing": [
    "flow_mismatch",
    "There is no baseline “{name}” in the workspace, and no screenshot of that name since this run last began. Save the actual picture under that name.",
  ],
  "replay.baselineUnreadable": [
    "flow_mismatch",
    "“{name}” cannot be read as a picture. Replace it with a PNG.",
  ],
  "replay.modelDisagrees": [
    "flow_mismatch",
    "The model found that “{assertion}” does not hold: “{reason}”. Check the app, or correct the step.",
  ],
  "replay.defects": ["flow_mismatch", "The model found a defect: “{reason}”. Check the app."],
  "replay.textNotFound": [
    "flow_mismatch",
    "The model did not find “{query}”: “{reason}”. Check the app, or correct the step.",
  ],
  "replay.modelUnsure": [
    "flow_mismatch",
    "The model could not tell: “{reason}”. Ask about something that the screen shows.",
  ],
  "replay.nothingToSee": [
    "flow_mismatch",
    "The model was not asked, because the screenshot is blank, as it is on a secure screen. Use assertVisible there.",
  ],
  "replay.modelCannotSee": [
    "flow_mismatch",
    "This step shows the screen to the model, which reads only text. Choose one that sees.",
  ],
  "replay.endless": ["flow_mismatch", "The repeat was still going after {max} rounds. Check its condition."],
  "replay.unconfirmed": [
    "command_failed",
    "The run was interrupted during line {line} of “{flow}”, which may or may not have happened. Check the phone before running it again.",
  ],
  "replay.effectUnseen": [
    "command_failed",
    "Line {line} of “{flow}” changed nothing that can be seen, so its input may have been lost. Check the phone. If it rightly shows nothing, put an assertVisible after it, or make it optional.",
  ],
  "replay.valueUnverified": [
    "command_failed",
    "The steps ran, but the value of {name} was never read back from the phone. Check the phone.",
  ],
} as const satisfies ErrorTable;
