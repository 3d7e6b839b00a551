import type { Clock } from "../core/clock.ts";
import { fault, type Fault } from "../core/errors.ts";
import { isLandscape, project, sameSize, type Bounds } from "../core/geometry.ts";
import type { Settings } from "../core/settings.ts";
import type { PhoneState } from "../phone/phone.ts";
import { cellsUnder, changedRegions, isFlat, isNewPage, shareChanged } from "../vision/difference.ts";
import type { LumaGrid } from "../vision/luma-grid.ts";
import { overlaps } from "../vision/regions.ts";
import type { Sight } from "./sight.ts";
import type { Target } from "./targets.ts";

/** About a fingertip's reach, in cells. */
const targetRadius = 8;

/** What must still be as it was observed for an action to mean the same thing. */
export type Premise = { needs: "nothing" | "unlocked" | "page" } | ({ needs: "target" } & Target);

export interface GuardContext {
  clock: Clock;
  settings: Pick<Settings, "targetChangePercent">;
  signal: AbortSignal;
}

export function lockFault({ awake, keyguard }: PhoneState): Fault | undefined {
  if (awake === false) return fault("phone.asleep");
  return keyguard ? fault("phone.locked") : undefined;
}

/** Throws unless the phone still shows what the action was decided on. */
export async function guard(sight: Sight, premise: Premise, context: GuardContext): Promise<void> {
  if (premise.needs === "nothing") return;
  const { phone, state: before, frame } = sight;
  const { signal } = context;
  const [state] = await Promise.all([phone.readState(signal), phone.screen.refresh(signal)]);
  const locked = lockFault(state);
  if (locked) throw locked;

  const { size } = phone.screen.latest;
  const turned = before.rotation !== null && state.rotation !== null && before.rotation !== state.rotation;
  if (turned || !sameSize(before.size, state.size) || isLandscape(size) !== isLandscape(frame.size)) {
    throw fault("guard.rotated");
  }
  if (premise.needs !== "unlocked") checkSamePlace(before, state);
  guardPixels(sight, premise, context);
}

function checkSamePlace(before: PhoneState, state: PhoneState): void {
  if (before.package !== null && state.package !== null && before.package !== state.package) {
    throw fault("guard.otherApp", { before: before.package, now: state.package });
  }
  if (before.activity !== null && state.activity !== null && before.activity !== state.activity) {
    throw fault("guard.targetChanged");
  }
}

/** The part of the guard that asks the phone nothing, and so can run in the same instant as the input. */
export function guardPixels(
  sight: Sight,
  premise: Premise,
  { clock, settings }: Omit<GuardContext, "signal">,
): void {
  if (premise.needs === "nothing" || premise.needs === "unlocked") return;
  const { latest, motion } = sight.phone.screen;
  const changed =
    premise.needs === "target"
      ? targetChanged(sight, premise, latest.grid, settings.targetChangePercent / 100)
      : isNewPage(sight.frame.grid, latest.grid, [...sight.ambient, ...motion.areas(clock.now())]);
  if (changed) throw fault("guard.targetChanged");
}

/** Only motion that was there to be seen is excused: a list that began to scroll since has moved the target. */
function targetChanged(
  { frame, ambient, facts }: Sight,
  { at, element, region }: Target,
  newest: LumaGrid,
  toleratedShare: number,
): boolean {
  const { columns, rows } = frame.grid;
  const { x, y } = project(at, { width: columns, height: rows });
  const [top, bottom] = [Math.max(0, y - targetRadius), Math.min(rows, y + targetRadius + 1)];
  const around: Bounds = [
    Math.max(0, x - targetRadius),
    top,
    Math.min(columns, x + targetRadius + 1),
    bottom,
  ];
  // On a video the target's own pixels say nothing, but a dialog over it changes the page around it.
  const isOnMotion = ambient.some((area) => overlaps(area, around));
  if (isOnMotion && isNewPage(frame.grid, newest, ambient)) return true;
  // The empty part of a row looks the same in every row; its label, somewhere beside it, does not.
  const area: Bounds = isFlat(frame.grid, around) ? [0, top, columns, bottom] : around;
  // An element's tree was read later than the frame, and is trusted only while its whole region still matches.
  const whole = element?.bounds ?? region;
  const areas = whole ? [area, cellsUnder(whole, facts.screen, frame.grid)] : [area];
  const changes = changedRegions(frame.grid, newest, ambient);
  return areas.some((bounds) => shareChanged(changes, newest.columns, bounds) > toleratedShare);
}
