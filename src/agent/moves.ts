import type { Action, TargetedAction } from "../core/actions.ts";
import type { Clock } from "../core/clock.ts";
import { fault } from "../core/errors.ts";
import { coordinateSpace, project, type Position } from "../core/geometry.ts";
import { keyCodes } from "../core/keys.ts";
import { shorten } from "../core/template.ts";
import type { Send } from "../phone/phone.ts";
import type { Move } from "./move.ts";
import type { Sight } from "./sight.ts";
import { position, scrollPath, targetOf, type Target } from "./targets.ts";
import { prepareTyping } from "./typing.ts";
import { judgeChange, judgeListing, judgeOpened, judgeWait } from "./verdicts.ts";

const defaultsMs = { swipe: 300, scroll: 350, longPress: 800, doubleTap: 100 };

/** These run script, read the phone's private files, or name any component with any extras. */
const forbiddenSchemes = ["javascript", "file", "content", "intent", "android-app", "data"];

/** Sends nothing. Throws when the action cannot be carried out on this screen or this phone. */
export async function prepareMove(
  action: Exclude<Action, { action: "finish" }>,
  sight: Sight,
  clock: Clock,
  signal: AbortSignal,
): Promise<Move> {
  const { phone } = sight;
  switch (action.action) {
    case "tap":
    case "double_tap":
    case "long_press":
    case "scroll":
    case "type":
      return prepareTargeted(action, sight, clock, signal);
    case "swipe": {
      const [from, to] = [position({ x: action.x1, y: action.y1 }), position({ x: action.x2, y: action.y2 })];
      const durationMs = action.duration ?? defaultsMs.swipe;
      return touching({ at: from }, [from, to], (live) => phone.input.stroke({ from, to, durationMs }, live));
    }
    case "key":
      return {
        premise: { needs: action.key === "home" ? "unlocked" : "page" },
        send: (live) => phone.input.pressKeys([keyCodes[action.key]], live),
        judge: judgeChange,
      };
    case "open_app": {
      const component = await phone.apps.find(action.app, signal);
      return opening(component.package, (live) => phone.apps.launch(component, live));
    }
    case "open_url": {
      const url = checkedUrl(action.url);
      return opening(await phone.apps.resolveUrl(url, signal), (live) => phone.apps.openUrl(url, live));
    }
    case "wait":
      return { premise: { needs: "nothing" }, pauseMs: action.duration, judge: judgeWait };
    case "read_screen":
      return { premise: { needs: "nothing" }, listsElements: true, judge: judgeListing };
  }
}

async function prepareTargeted(
  action: TargetedAction,
  sight: Sight,
  clock: Clock,
  signal: AbortSignal,
): Promise<Move> {
  const { phone } = sight;
  const target = targetOf(action, sight);
  const { at } = target;
  switch (action.action) {
    case "tap":
      return touching(target, [at], (live) => phone.input.tap(at, live));
    case "type": {
      if (action.x === undefined && action.element === undefined)
        return prepareTyping(action, sight, clock, signal);
      // Text that cannot be typed is refused before the tap.
      await phone.prepareText(action.text, signal);
      const focusing = touching(target, [at], (live) => phone.input.tap(at, live));
      return {
        ...focusing,
        followUp: ({ status }, after, live) =>
          status === "failed" ? undefined : prepareTyping(action, after, clock, live),
      };
    }
    case "double_tap":
      return touching(target, [at], (live) =>
        phone.input.doubleTap(at, action.interval ?? defaultsMs.doubleTap, live),
      );
    case "long_press": {
      const durationMs = action.duration ?? defaultsMs.longPress;
      return touching(target, [at], (live) => phone.input.stroke({ from: at, to: at, durationMs }, live));
    }
    case "scroll": {
      const [from, to] = scrollPath(action, target);
      const send: Send = (live) =>
        phone.input.stroke({ from, to, durationMs: defaultsMs.scroll, brake: true }, live);
      return { ...touching(target, [from, to], send), premise: { needs: "page" } };
    }
  }
}

function touching(target: Target, path: Position[], send: Send): Move {
  const touches = path.map((at) => project(at, coordinateSpace));
  return { premise: { needs: "target", ...target }, touches, send, judge: judgeChange };
}

function opening(expectedPackage: string | null, send: Send): Move {
  const move: Move = { premise: { needs: "unlocked" }, send, judge: judgeChange };
  return expectedPackage === null
    ? move
    : { ...move, opens: expectedPackage, judge: (aftermath) => judgeOpened(expectedPackage, aftermath) };
}

/** Android matches schemes in lower case only. The rest stays as given: apps differ on what is encoded. */
function checkedUrl(url: string): string {
  const scheme = /^([a-z][a-z\d+.-]*):/i.exec(url)?.[1]?.toLowerCase();
  if (scheme === undefined || /\p{Cc}/u.test(url)) throw fault("link.invalid", { url: shorten(url, 200) });
  if (forbiddenSchemes.includes(scheme)) throw fault("link.forbidden", { scheme: `${scheme}:` });
  return scheme + url.slice(scheme.length);
}
