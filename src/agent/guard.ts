import { fault, type Fault } from "../core/errors.ts";
import { isLandscape, project, sameSize, type Bounds, type Position } from "../core/geometry.ts";
import type { PhoneState } from "../phone/phone.ts";
import { changedRegions, isFlat, isNewPage, shareChanged } from "../vision/difference.ts";
import type { LumaGrid } from "../vision/luma-grid.ts";
import type { Sight } from "./sight.ts";

/** About a fingertip's reach, in cells. */
const targetRadius = 8;
const toleratedShare = 0.02;

/** What must still be as it was observed for an action to mean the same thing. */
export type Premise = { needs: "nothing" | "unlocked" | "page" } | { needs: "target"; at: Position };

export function lockFault({ awake, keyguard }: PhoneState): Fault | undefined {
  if (awake === false) return fault("phone.asleep");
  return keyguard ? fault("phone.locked") : undefined;
}

/** Throws unless the phone still shows what the action was decided on. */
export async function guard(
  sight: Sight,
  premise: Premise,
  now: () => number,
  signal: AbortSignal,
): Promise<void> {
  if (premise.needs === "nothing") return;
  const { phone, state: before, frame } = sight;
  const state = await phone.readState(signal);
  const locked = lockFault(state);
  if (locked) throw locked;

  // Read after the slow question above, so that these are the newest pixels.
  const { grid, size } = phone.screen.latest;
  const turned = before.rotation !== null && state.rotation !== null && before.rotation !== state.rotation;
  if (turned || !sameSize(before.size, state.size) || isLandscape(size) !== isLandscape(frame.size)) {
    throw fault("guard.rotated");
  }
  if (premise.needs === "unlocked") return;
  if (before.package !== null && state.package !== null && before.package !== state.package) {
    throw fault("guard.otherApp", { before: before.package, now: state.package });
  }
  const changed =
    premise.needs === "target"
      ? targetChanged(sight, premise.at, grid)
      : isNewPage(frame.grid, grid, [...sight.ambient, ...phone.screen.motion.areas(now())]);
  const otherActivity =
    before.activity !== null && state.activity !== null && before.activity !== state.activity;
  if (changed || otherActivity) throw fault("guard.targetChanged");
}

/** Only motion that was there to be seen is excused: a list that began to scroll since has moved the target. */
function targetChanged({ frame, ambient }: Sight, at: Position, newest: LumaGrid): boolean {
  const { columns, rows } = frame.grid;
  const { x, y } = project(at, { width: columns, height: rows });
  const [top, bottom] = [Math.max(0, y - targetRadius), Math.min(rows, y + targetRadius + 1)];
  const around: Bounds = [
    Math.max(0, x - targetRadius),
    top,
    Math.min(columns, x + targetRadius + 1),
    bottom,
  ];
  // The empty part of a row looks the same in every row; its label, somewhere beside it, does not.
  const area: Bounds = isFlat(frame.grid, around) ? [0, top, columns, bottom] : around;
  return shareChanged(changedRegions(frame.grid, newest, ambient), newest.columns, area) > toleratedShare;
}
