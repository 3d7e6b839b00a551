import { composeMessage, type Message, type ParamsOf, type ParamValue } from "./template.ts";

/** What Tapline reports that is not an error, by message key. The planner and the person read the same text. */
export const notes = {
  "verdict.changed": "The screen changed.",
  "verdict.unchanged": "Nothing on the screen changed.",
  "verdict.waited": "Waited; the screen is as it was.",
  "verdict.opened": "{package} is in front.",
  "verdict.notOpened": "{expected} did not come to the front; {actual} is there.",
  "verdict.foregroundUnknown": "The phone did not say which app is in front.",
  "verdict.notCompared": "The capture method changed during this step, so the screens could not be compared.",
  "verdict.crashed": "{package} crashed.",
  "verdict.notResponding": "{package} is not responding.",
  "verdict.textMatches": "The field holds the text.",
  "verdict.textDiffers":
    "The field holds “{actual}”, which is not the text. Nothing was submitted or typed again.",
  "verdict.textReformatted": "The field holds “{actual}”, which is not quite what was typed.",
  "verdict.pasteMissing": "The pasted text has not appeared in the field. Look before typing again.",
  "verdict.textNotFocused": "No text field has the focus, so the text went nowhere. Tap the field first.",
  "verdict.textNotSent": "No text field has the focus, so nothing was typed. Tap the field first.",
  "verdict.textUnchecked":
    "The text was sent, but the field could not be read back. Look before typing again.",
  "verdict.notSubmitted":
    "The text was sent, but the field could not be read back and the screen did not change, so Enter was not pressed. Look before typing again.",
  "verdict.textHidden": "The text was sent to a password field, which is never read back.",
  "verdict.submitted": "Typed and pressed Enter; the screen changed.",
  "verdict.submittedUnchanged": "Typed and pressed Enter, but Enter changed nothing on the screen.",
  "verdict.submittedUnread":
    "Typed and pressed Enter, but the text could not be read back. Look at what was submitted, if anything.",
  "verdict.focusMoved": "The focus moved to another field.",
  "verdict.hasFocus": "The field has the focus already.",
  "verdict.listEnds": "Repeated scrolls moved nothing. The list may end here, or load more rows later.",
  "verdict.scrolledTo": "{text} is on the screen. Scrolls: {scrolls}.",
  "verdict.notInList":
    "The list stopped moving without showing {text}, and no more rows came in {seconds} s. Scrolls: {scrolls}. It may lie the other way, be worded differently, or load later.",
  "verdict.listGoesOn":
    "{text} has not shown after {scrolls} scrolls, which took half of the task's remaining time. The list goes on.",
  "verdict.nothingMoved":
    "The scrolls moved nothing, and no more rows came in {seconds} s. They may have missed the list that you mean.",
  "verdict.stillLoading":
    "The list moves no further but seems to be still loading, so it may have more rows.",
  "verdict.readToEnd":
    "The list was read until it stopped moving, and no more rows came in {seconds} s. Scrolls: {scrolls}.",
  "verdict.readSoFar": "The list was read as far as this screen, and goes on. Scrolls: {scrolls}.",
  "verdict.notRepeated":
    "Stopped, because a stroke there may also swipe a row away or move a control. If it did scroll, go on with single scrolls.",
  "verdict.scrolledBlind": "Stopped after {scrolls} scrolls, because the screen's text could not be read.",
  "verdict.keyboardClosed": "The keyboard was closed to reach the target, but the rest was refused: {reason}",
  "verdict.collected": "New rows: {added}. Known already: {known}. In all: {total}.",
  "verdict.collectedUnseen":
    "New rows: {added}. Known already: {known}. In all: {total}. Values that were on no screen that Tapline read: {unseen}, such as {examples}.",
  "verdict.textOtherField":
    "The tap did not move the focus to that field, so nothing was typed. Tap the field first.",
  "verdict.tappedOnly": "The field was tapped, but nothing was typed.",
  "verdict.typedOnly": "The text was typed, but Enter was not pressed. Do not type it again.",
  "verdict.sequenceStopped": "Only the first {ran} of {total} actions ran. {reason}",
  "verdict.nextRefused": "The next was refused: {reason}",
  "verdict.otherPage": "Another page opened.",
  "verdict.otherApp": "{package} came to the front.",
  "verdict.sequenceDone": "All {total} actions ran. After the last: {last}",
  "verdict.changedLate": "The screen changed, after a delay.",
  "verdict.stopped": "Stopped {package}.",
  "verdict.killed": "The app has no process now.",
  "verdict.stillRunning":
    "The app is still running. Android kills only an app that is idle in the background.",
  "verdict.readBack": "The phone reports that it is so.",
  "verdict.alreadySo": "There was nothing to change.",
  "verdict.settingMissing": "The phone does not report the new setting.",
  "verdict.permissionsMissing": "These permissions stayed as they were: {names}.",
  "verdict.locationMissing":
    "The phone does not report that place. Check that Location is on in its Settings.",
  "verdict.mediaMissing": "The gallery does not list the file. Check that it is a picture or a video.",
  "verdict.refusedWith": "{missing} Android said: {detail}.",
  "verdict.cleared": "Erased the data of {package}.",
  "verdict.listed": "Listed {count} elements.",
  "verdict.notListed": "No elements could be listed. {reason}",
  "verdict.askedPerson": "Handed over to the person.",
  "verdict.finished": "Ended the task.",
  "verdict.backToFlow": "The model handed back to the flow.",
  "verdict.logged": "It logged: {text}",
  "verdict.isTrue": "It is true.",
  "verdict.copied": "Read “{text}”.",
  "verdict.visible": "It is on the screen.",
  "verdict.notVisible": "It is not on the screen.",
  "verdict.screenshot": "The screenshot is kept with this step.",
  "verdict.likeBaseline": "{percent}% of the pixels match the baseline.",
  "verdict.modelAgrees": "The model found it so: “{reason}”",
  "verdict.screenshotWithheld": "No screenshot was kept, because a secret may be on the screen.",
  "verdict.screenshotsOff": "No screenshot was kept, because Screenshots is set to “Store none”.",
  "verdict.alreadySet": "The switch is already as the recording left it, so it was not touched.",
  "verdict.passedOver": "This optional step was passed over. {reason}",
  "verdict.mismatch": "The screen does not fit the flow. {reason}",
  "verdict.apps": "Apps: {apps}",
  "verdict.links": "Links: {links}",
  "verdict.linkNoEffect": "{package} was already in front, and the link changed nothing on its screen.",
  "verdict.storeOpened":
    "{package} is not installed, so its store page was opened instead. Installing it needs the person's approval.",
  "verdict.storeNotOpened": "{package} is not installed, and its store page did not come to the front.",

  "near.text": "Its text is similar.",
  "near.id": "Its resource name is similar.",
  "near.otherId": "Its text fits, but its resource name does not.",
  "near.otherText": "Its resource name fits, but its text does not.",
  "near.option": "It does not meet “{option}”.",
  "near.noAnchor": "Nothing on the screen matches its “{option}”.",
  "near.offScreen": "It is off the screen.",
  "near.covered": "It is covered.",
  "near.disabled": "It is disabled.",

  "detail.action": "Action {index}:",
  "detail.keyboardOpened": "The keyboard opened.",
  "detail.keyboardClosed": "The keyboard closed.",
  "detail.on": "{label} is on now.",
  "detail.off": "{label} is off now.",
  "detail.field": "Its text is now {text}.",
  "detail.focus": "The focus is in {label}.",
  "detail.appeared": "Appeared: {texts}.",
  "detail.appearedMore": "Appeared: {texts}, and {more} more.",
  "detail.gone": "Gone: {texts}.",
  "detail.goneMore": "Gone: {texts}, and {more} more.",
  "detail.listEnd": "This is the end of the list as loaded so far. It may load more.",
  "detail.text": "The text, in order: {texts}",
  "detail.textCut": "The text, in order: {texts} Lines left out for length: {leftOut}.",
  "detail.toast": "A toast said {text}.",

  "notice.black":
    "The screen is black. The app probably forbids capture; its elements can often still be listed.",
  "notice.asleep": "The screen is off, so this picture is old.",

  // Why a request to a model is sent again.
  "retry.unreachable": "The endpoint could not be reached.",
  "retry.rateLimit": "The provider is limiting requests.",
  "retry.overloaded": "The endpoint is overloaded or failing.",
  "retry.cutOff": "The reply broke off.",
  "retry.stalled": "The endpoint stayed silent for too long.",

  // Why a reply could not be used. The detail is what the model was told.
  "reply.malformed": "{detail}",
  "reply.noAction": "{detail}",
  "reply.severalActions": "{detail}",
  "reply.invalidAction": "{detail}",
  "reply.badPoint": "{detail}",
  "reply.noTarget": "{detail}",
  "reply.onlyThinking": "{detail}",
  "reply.truncated": "{detail}",
  "reply.noFinding": "{detail}",

  "flow.enterPassword": "Enter the password.",
  "flow.enterCode": "Enter the PIN or code on the phone.",
  "flow.repeatTaps":
    "Tap on the phone what you tapped here while recording. It was left out, since it may have been a PIN.",
  "flow.chooseRow":
    "Press “{target}” on the phone, in the row that you mean. The flow cannot tell the rows apart.",
  "flow.chooseUnnamedRow":
    "Press the row that you mean on the phone, or its button. The flow cannot tell the rows apart.",
  "flow.repeatTouch": "Do on the phone what you did on its own screen while recording.",
  "flow.pressKeys": "Press {keys} on the phone's picture.",
  "flow.doneByPerson": "Do on the phone what you did yourself before step {index} of the recorded session.",
  "flow.notRecorded": "Step {index} of the session could not be recorded. Do it on the phone.",

  "summary.flowDone": "Every step of the flow ran.",
  "summary.flowPassedOver": "The flow ran to its end. Optional steps that were passed over: {count}.",
  "summary.flowRetried": "{summary} Retries that it needed: {count}.",
  "summary.flowWarned": "{summary} Warning: questions to the model that failed or were not asked: {count}.",
  "summary.flowRepaired": "The flow ran to its end, after the model stood in for {count} of its steps.",
  "summary.selfTestDone": "Every step was sent.",
  "summary.selfTestStopped": "The self-test stopped early.",
} as const;

export type NoteKey = keyof typeof notes;

export interface Note extends Message {
  messageKey: NoteKey;
}

export function note<Key extends NoteKey>(
  key: Key,
  ...[params]: ParamsOf<(typeof notes)[Key], ParamValue>
): Note {
  return composeMessage(key, notes[key], params);
}
