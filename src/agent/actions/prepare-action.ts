import type { TargetedAction } from "../../core/actions.ts";
import { contains, coordinateSpace, project, type Position } from "../../core/geometry.ts";
import { keyCodes, type KeyName } from "../../core/keys.ts";
import { note } from "../../core/messages/notes.ts";
import type { StepAction } from "../../core/step-action.ts";
import type { Send, Stroke } from "../../phone/phone.ts";
import { isPlainScroll } from "../risk/gestures.ts";
import type { PlannedInput, Touch } from "./planned-input.ts";
import type { PreparedAction, PrepareContext } from "./prepared-action.ts";
import { prepareAppReset } from "./app-state.ts";
import { effectOfBack, effectOfErasing, effectOfFocusing, effectOfTap } from "./effects.ts";
import { prepareOpening } from "./opening.ts";
import { coveredOn, type Snapshot } from "../observe/snapshot.ts";
import { position, scrollPath, targetOf, type Target } from "./targets.ts";
import { prepareTyping } from "./typing.ts";
import { judgeChange, judgeListing, judgeWait } from "./verdicts.ts";

const defaultsMs = { swipe: 300, scroll: 350, longPress: 800, doubleTap: 100 };

const keyInputs: Partial<Record<KeyName, PlannedInput>> = {
  enter: { kind: "activate" },
  space: { kind: "activate" },
  delete: { kind: "erase" },
  forward_delete: { kind: "erase" },
};

export type PhoneAction = Exclude<
  StepAction,
  { action: "finish" | "request_help" | "sequence" | "check" | "screenshot" }
>;

/** Sends nothing. Throws when the action cannot be carried out on this screen or this phone. */
export async function prepareAction(
  action: PhoneAction,
  snapshot: Snapshot,
  context: PrepareContext,
): Promise<PreparedAction> {
  const { phone } = snapshot;
  switch (action.action) {
    case "tap":
    case "double_tap":
    case "long_press":
    case "scroll":
    case "type":
      return prepareTargeted(action, snapshot, context);
    case "swipe": {
      const from = position({ x: action.x1, y: action.y1 });
      const to = position({ x: action.x2, y: action.y2 });
      const durationMs = action.duration ?? defaultsMs.swipe;
      return prepareSwipe({ from, to, durationMs }, snapshot);
    }
    case "key":
      return {
        precondition: { needs: action.key === "home" ? "unlocked" : "page" },
        // In a field, Space only types.
        input: action.key === "space" && snapshot.state.editor ? undefined : keyInputs[action.key],
        send: (live) => phone.input.pressKeys([keyCodes[action.key]], live),
        ...(action.key === "back" && { effect: effectOfBack }),
        judge: judgeChange,
      };
    case "erase":
      return {
        precondition: { needs: "page" },
        input: { kind: "erase" },
        send: (live) => phone.input.pressKeys(Array<number>(action.count).fill(keyCodes.delete), live),
        effect: (before) => effectOfErasing(action.count, before),
        judge: judgeChange,
      };
    case "stop_app":
    case "clear_app":
      return prepareAppReset(action, snapshot, context.signal);
    case "open_app":
    case "open_url":
    case "open_link":
    case "list_apps":
    case "list_links":
      return prepareOpening(action, snapshot, context);
    case "wait":
      return { precondition: { needs: "nothing" }, pauseMs: action.duration, judge: judgeWait };
    case "read_screen":
      return { precondition: { needs: "nothing" }, listsElements: true, judge: judgeListing };
  }
}

async function prepareTargeted(
  action: TargetedAction,
  snapshot: Snapshot,
  context: PrepareContext,
): Promise<PreparedAction> {
  const { phone } = snapshot;
  const { signal, replay } = context;
  const target = { ...targetOf(action, snapshot), ...(replay?.region && { region: replay.region }) };
  const { at } = target;
  const tap: PreparedAction = {
    ...prepareTouch("tap", target, (live) => phone.input.tap(at, live)),
    effect: (before) => effectOfTap(at, before, snapshot),
  };
  switch (action.action) {
    case "tap":
      return tap;
    case "type": {
      if (action.x === undefined && action.element === undefined)
        return prepareTyping(action, snapshot, context);
      // Preparing first refuses text that cannot be typed before the tap is sent.
      await phone.prepareText(action.text, signal);
      return {
        ...tap,
        effect: (before) => effectOfFocusing(at, before, snapshot),
        followUp: {
          ifSkipped: note("verdict.tappedOnly"),
          prepare: async ({ status, changed }, after, live) =>
            status === "failed"
              ? undefined
              : prepareTyping(action, after, { ...context, signal: live }, { at, before: snapshot, changed }),
        },
      };
    }
    case "double_tap":
      return prepareTouch("double_tap", target, (live) =>
        phone.input.doubleTap(at, action.interval ?? defaultsMs.doubleTap, live),
      );
    case "long_press": {
      const durationMs = action.duration ?? defaultsMs.longPress;
      return prepareTouch("long_press", target, (live) =>
        phone.input.stroke({ from: at, to: at, durationMs }, live),
      );
    }
    case "scroll": {
      const [from, to] = scrollPath(action, target, snapshot.facts.screen, coveredOn(snapshot));
      const prepared = prepareSwipe({ from, to, durationMs: defaultsMs.scroll, brake: true }, snapshot);
      return prepared.input ? prepared : { ...prepared, precondition: { needs: "page" } };
    }
  }
}

/**
 * Only a long vertical swipe is certain to scroll. A short one can click, and a sideways one can move a
 * "slide to pay" control. One that starts on the keyboard can type a word.
 */
function prepareSwipe(stroke: Stroke, snapshot: Snapshot): PreparedAction {
  const {
    phone,
    facts: { screen },
  } = snapshot;
  const { from, to } = stroke;
  const prepared = prepareTouch("swipe", { at: from }, (live) => phone.input.stroke(stroke, live), to);
  const start = project(from, screen);
  return isPlainScroll(start, project(to, screen), screen) &&
    !coveredOn(snapshot).some((area) => contains(area, start))
    ? { ...prepared, input: undefined }
    : prepared;
}

function prepareTouch(gesture: Touch["gesture"], target: Target, send: Send, to?: Position): PreparedAction {
  const { at } = target;
  return {
    precondition: { needs: "target", ...target },
    input: { kind: "touch", gesture, at, ...(to && { to }) },
    touches: [at, ...(to ? [to] : [])].map((point) => project(point, coordinateSpace)),
    send,
    judge: judgeChange,
  };
}
