import { createError } from "../../core/messages/errors.ts";
import { isLandscape, project, sameSize, type Bounds } from "../../core/geometry.ts";
import type { Settings } from "../../core/settings.ts";
import type { PhoneState } from "../../phone/phone.ts";
import { cellsUnder, changedRegions, isFlat, isNewPage, shareChanged } from "../../vision/difference.ts";
import type { LumaGrid } from "../../vision/luma-grid.ts";
import { overlaps } from "../../vision/regions.ts";
import { reread, type Reading } from "../observe/reread.ts";
import { lockError, type Snapshot } from "../observe/snapshot.ts";
import type { Progress } from "./progress.ts";
import type { Target } from "./targets.ts";

/** The radius of a fingertip, in grid cells. */
const targetRadius = 8;

/** What must still be as it was observed for an action to mean the same thing. `keyboard` is the page with its keyboard. */
export type Precondition =
  | { needs: "nothing" | "unlocked" | "page" | "keyboard" }
  | ({ needs: "target" } & Target);

type GuardSettings = Pick<Settings, "targetChangePercent">;

/**
 * Throws unless the phone still shows what the action was decided on. Gives how the phone is now.
 * `latest` is a later snapshot, as in a sequence.
 */
export async function guard(
  progress: Progress,
  snapshot: Snapshot,
  precondition: Precondition,
  settings: GuardSettings,
  latest = snapshot,
): Promise<Reading | undefined> {
  if (precondition.needs === "nothing") return undefined;
  const { phone, state: before, frame } = snapshot;
  progress.log("checking that the screen is still as it was observed");
  // Keys and text go to the keyboard's field, whose type and action are in no tree.
  const mayReachField =
    precondition.needs !== "unlocked" && precondition.needs !== "target" && latest.state.takesText !== false;
  const { state, tree } = await reread(latest, !mayReachField, progress.signal);
  const locked = lockError(state);
  if (locked) throw locked;

  const { size } = phone.screen.latest;
  const turned = before.rotation !== null && state.rotation !== null && before.rotation !== state.rotation;
  if (turned || !sameSize(before.size, state.size) || isLandscape(size) !== isLandscape(frame.size)) {
    throw createError("guard.rotated");
  }
  if (precondition.needs !== "unlocked") checkSamePlace(before, state);
  if (precondition.needs === "keyboard" && !state.keyboardShown) throw createError("guard.targetChanged");
  guardPixels(progress, snapshot, precondition, settings);
  return { state, tree };
}

function checkSamePlace(before: PhoneState, state: PhoneState): void {
  if (before.package !== null && state.package !== null && before.package !== state.package) {
    throw createError("guard.otherApp", { before: before.package, now: state.package });
  }
  if (before.activity !== null && state.activity !== null && before.activity !== state.activity) {
    throw createError("guard.targetChanged");
  }
}

/** The part of the guard that needs no round trip to the phone, so it can run immediately before the input. */
export function guardPixels(
  { clock, log }: Progress,
  snapshot: Snapshot,
  precondition: Precondition,
  settings: GuardSettings,
): void {
  if (precondition.needs === "nothing" || precondition.needs === "unlocked") return;
  const { latest, motion } = snapshot.phone.screen;
  if (precondition.needs === "target") {
    const percent = 100 * shareOfTargetChanged(snapshot, precondition, latest.grid);
    if (percent <= settings.targetChangePercent) return;
    log(`${Math.round(percent)}% of the target changed; the limit is ${settings.targetChangePercent}%`);
  } else {
    if (!isNewPage(snapshot.frame.grid, latest.grid, [...snapshot.ambient, ...motion.areas(clock.now())]))
      return;
    log("another page is on the screen");
  }
  throw createError("guard.targetChanged");
}

/**
 * Only motion that was visible in the observation is ignored. A list that scrolled later has moved the
 * target.
 */
function shareOfTargetChanged(
  { frame, ambient, facts }: Snapshot,
  { at, element, region }: Target,
  newest: LumaGrid,
): number {
  const { columns, rows } = frame.grid;
  const { x, y } = project(at, { width: columns, height: rows });
  const top = Math.max(0, y - targetRadius);
  const bottom = Math.min(rows, y + targetRadius + 1);
  const around: Bounds = [
    Math.max(0, x - targetRadius),
    top,
    Math.min(columns, x + targetRadius + 1),
    bottom,
  ];
  // Pixels on a video always change, so a dialog over it is detected from the rest of the page.
  const isOnMotion = ambient.some((area) => overlaps(area, around));
  if (isOnMotion && isNewPage(frame.grid, newest, ambient)) return 1;
  // The empty part of a row looks the same in every row, so the whole row is compared, with its label.
  const area: Bounds = isFlat(frame.grid, around) ? [0, top, columns, bottom] : around;
  // An element's tree was read later than the frame, and is trusted only while its whole region still matches.
  const whole = element?.bounds ?? region;
  const areas = whole ? [area, cellsUnder(whole, facts.screen, frame.grid)] : [area];
  const changes = changedRegions(frame.grid, newest, ambient);
  return Math.max(...areas.map((bounds) => shareChanged(changes, newest.columns, bounds)));
}
