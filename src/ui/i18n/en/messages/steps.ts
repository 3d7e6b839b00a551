import type { Wording } from "../../translation.ts";

/** The results of steps. Where the next move is the model's or the script's, they say only what happened. */
export const stepWording = {
  "verdict.opened": "The app is open.",
  "verdict.notOpened": "The app did not open. Another one is on the screen.",
  "verdict.crashed": "The app crashed.",
  "verdict.notResponding": "The app is not responding.",
  "verdict.otherApp": "Another app opened.",
  "verdict.stopped": "The app was stopped.",
  "verdict.cleared": "The app's data was erased.",
  "verdict.linkNoEffect": "The app was already open, and the link changed nothing on its screen.",
  "verdict.storeOpened":
    "The app is not installed, so its store page was opened instead. Installing it needs your approval.",
  "verdict.storeNotOpened":
    "The app is not installed, and its store page did not open. Install it on the phone.",
  "verdict.apps": "Listed the phone's apps.",
  "verdict.links": "Listed the pages that open directly.",
  "verdict.pasteMissing": "The pasted text has not appeared in the field. Check it on the phone.",
  "verdict.textNotFocused": "No text field was selected, so the text went nowhere.",
  "verdict.textNotSent": "No text field was selected, so nothing was typed.",
  "verdict.textOtherField": "The tap did not select that field, so nothing was typed.",
  "verdict.textUnchecked": "The text was sent, but the field could not be read back. Check it on the phone.",
  "verdict.notSubmitted":
    "The text was sent, but the field could not be read back and the screen did not change, so Enter was not pressed. Check it on the phone.",
  "verdict.submittedUnread":
    "Typed and pressed Enter, but the text could not be read back. Check on the phone what was submitted, if anything.",
  "verdict.typedOnly": "The text was typed, but Enter was not pressed.",
  "verdict.nothingMoved":
    "The scrolls moved nothing, and no more rows came in {seconds} s. They may have missed the list.",
  "verdict.notRepeated":
    "Stopped scrolling, because a stroke there may also swipe a row away or move a control.",
  "verdict.askedPerson": "Handed over to you.",
  "detail.toast": "The phone briefly showed {text}.",

  "guard.reconnected": "The phone was disconnected after this step was chosen, so nothing was sent.",
  "guard.staleId": "This step was chosen for an earlier screen, so nothing was sent.",
  "guard.rotated": "The screen rotated or changed size after this step was chosen, so nothing was sent.",
  "guard.otherApp": "Another app is on the screen now, so nothing was sent.",
  "guard.targetChanged": "The screen changed at the target after this step was chosen, so nothing was sent.",
  "progress.repeated": "This was tried {times} times and changed nothing, so it was not sent again.",
  "progress.cycle": "The last steps went back and forth between the same two screens, so this was not sent.",
  "approval.denied": "This was denied, so it was not sent.",
  "approval.unanswered":
    "The approval was not answered in time, so this was not sent. For more time, raise “Wait for an answer” in Settings.",
  "handOver.permission":
    "Android is asking for a permission, and that is your choice. Answer it on the phone, then press Resume.",

  "element.notListed":
    "The step named a control on a screen whose controls had not been read, so nothing was sent.",
  "element.unknown": "The step named a control that is not on this screen, so nothing was sent.",
  "element.disabled": "“{label}” is disabled, so nothing was sent.",
  "label.missing": "Nothing on this screen has the label {label}, so nothing was sent.",
  "label.missingBut":
    "Nothing on this screen has the label {label}, so nothing was sent. The nearest: {similar}.",
  "label.ambiguous": "{count} elements have the label {label}, so nothing was sent.",
  "label.covered": "Something else lies over {label}, so nothing was sent.",
  "label.noTree": "The text of this screen cannot be read, so nothing was sent. {reason}",
  "scroll.noRoom": "The keyboard or another window leaves no room to scroll, so nothing was sent.",
  "input.clipboardHeld":
    "Nothing was typed: the phone's clipboard holds a picture or a file that pasting would destroy, or cannot be read. Type the text on the phone itself, or copy any text there once you no longer need what it holds.",
  "input.fieldRefused":
    "Nothing was typed: the phone's clipboard holds a picture or a file that pasting would destroy, or cannot be read, and this field did not take the text another way. Type it on the phone itself, or copy any text there once you no longer need what the clipboard holds.",
  "input.unicode":
    "Nothing was typed: without live video, or before Android 7, only one line of English letters, digits and punctuation can be typed. Type the text on the phone itself, or install ADBKeyBoard.",

  "tree.truncated": "The phone's UI tree was cut off or damaged. If it keeps happening, check the cable.",
  "tree.tooLarge": "This screen has too many elements for Tapline to read.",
  "tree.tooDeep": "This screen's elements are nested too deeply for Tapline to read.",
  "tree.notIdle": "This screen never rests, so Android gives no UI tree for it.",
  "tree.noWindow": "Android found no active window to describe.",
  "tree.inUse": "Another tool, such as Appium or uiautomator2, holds the phone's UI tree. Close that tool.",
  "tree.failed": "The UI tree could not be read: {detail}.",
  "tree.slow": "The UI tree did not come in time.",
  "tree.off": "“UI tree” is set to Off. Switch it on under Advanced in Settings.",

  "app.notFound": "No app named “{app}” is installed. Check its name, or install it on the phone.",
  "app.notFoundSearchStore": "No app named “{app}” is installed. It may be in the phone's app store.",
  "app.missing": "The app is not installed. Install it on the phone, then try again.",
  "app.noLauncher":
    "The app is installed, but it is turned off or has no screen to open. Turn it on in the phone's Settings, or use another app.",
  "app.ambiguous":
    "Several apps are named “{app}”, so none was opened. Say which one you mean, or open it yourself.",
  "app.launch": "Android would not open it: {detail}. Check that it opens on the phone itself.",
  "link.unknown": "Tapline has no such link. The Links page lists those that it has.",
  "link.params": "The link was not given the values that it takes, so it was not opened.",
  "link.value":
    "The link was not opened, because its value for {name} is empty or only dots. Give it a real value.",
  "link.requiresHuman":
    "The link says “{word}”, so Tapline did not open it. It may pay, send or publish, so do that part yourself on the phone.",
  "link.missedBefore": "A similar link missed its page in step {step}, so this one was not tried.",
  "link.unresolvable": "No app on the phone opens “{url}”. Check the address, and that its app is installed.",
  "flow.secretMissing":
    "The flow needs the secret {name}, which is never stored. Type it into the field {name} above the flow's steps.",
  "replay.otherPage":
    "The step led to another page than in the recording. Check the app, or record the step again.",

  "data.missing": "The task asks for data and none was given, so it was not taken as finished.",
  "data.mismatch": "The data is not in the form that the task asks for, so it was not accepted.",
  "data.rowsMismatch": "The rows are not in the form that the task asks for, so none was added.",
  "data.dropsRows":
    "Finishing this way would lose {dropped} of the collected rows, so the task did not end yet.",
  "data.full":
    "A task's rows hold at most {max} characters, so none of these was added. Collect the rest in another task.",
  "finish.tooEarly": "A check of the screen could not yet tell whether the task is done.",
  "finish.unfinished": "The model stopped before the task was finished.",
  "finish.noEvidence":
    "The task was reported as done without a look at the latest screen, so that was not accepted.",
} as const satisfies Wording;
