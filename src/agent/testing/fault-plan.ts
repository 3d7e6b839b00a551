import { treeKinds } from "./errand-app.ts";
import { secondLookKinds } from "./errand-planner.ts";

export const faultKinds = [
  "unplug",
  "unplug for good",
  "lock",
  "dialog",
  "lost input",
  "lost input and acknowledgement",
  "failed acknowledgement",
  "hung acknowledgement",
  "model error",
  "fatal model error",
  "stop",
  "reload",
] as const;

export const stages = [
  "observe",
  "decide",
  "tree wait",
  "guard",
  "approval wait",
  "journal",
  "dispatch",
  "settle",
  "verify",
] as const;

export const drivers = ["single actions", "sequences", "written flow", "recorded flow", "batch"] as const;

export type FaultKind = (typeof faultKinds)[number];
export type Stage = (typeof stages)[number];
export type Driver = (typeof drivers)[number];
export type FaultPlan = ReturnType<typeof planOf>;

export const rowValues = ["Figs", "Plums", "Dates"];

export function usesModel(driver: Driver): boolean {
  return driver === "single actions" || driver === "sequences";
}

export function driversFor(kind: FaultKind): readonly Driver[] {
  return kind.includes("model") ? drivers.filter(usesModel) : drivers;
}

/** All that a seed decides beforehand. `between` goes on to give the latencies and the user's answers. */
export function planOf(seed: number, isTreeQuick = false) {
  const between = randomFrom(seed);
  const oneOf = <Value>(values: readonly Value[]) => values[between(0, values.length - 1)]!;
  // Seeds take faults, stages, drivers and trees in turn: drawn freely, some pairs would never come up.
  const kind = faultKinds[seed % faultKinds.length]!;
  const round = Math.floor(seed / faultKinds.length);
  const stage = stages[round % stages.length]!;
  const able = driversFor(kind);
  const turn = (seed % faultKinds.length) + round;
  const driver = able[turn % able.length]!;
  const tree = treeKinds[Math.floor(turn / able.length) % treeKinds.length]!;
  // A flow remembers the approval of an unknown target, so later rows may ask nothing.
  const mayStrikeLater = driver === "batch" && (stage !== "approval wait" || tree === "labelled");
  const secondLook = oneOf(secondLookKinds);
  const submits = oneOf([true, false]);
  const orderButton = oneOf(["Pay", "Delete"] as const);
  const isRecorded = driver === "recorded flow" || (driver === "batch" && oneOf([true, false]));
  // A recorded flow finds its buttons in the picture, so only its typing is sure to wait for a tree.
  // Any other fault comes on the order page at the latest, so that an approval, an input and a request follow.
  const latestProgress = isRecorded && stage === "tree wait" ? 1 : 3;
  return {
    kind,
    stage,
    driver,
    tree,
    isTreeQuick,
    between,
    secondLook,
    submits,
    orderButton,
    isRecorded,
    fromRow: mayStrikeLater ? between(1, rowValues.length) : 1,
    fromProgress: between(0, latestProgress),
  };
}

/** SplitMix32, whose neighbouring seeds give unrelated numbers. */
function randomFrom(seed: number): (min: number, max: number) => number {
  let state = seed;
  return (min, max) => {
    let mixed = (state = (state + 0x9e3779b9) | 0);
    mixed = Math.imul(mixed ^ (mixed >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return min + (((mixed ^ (mixed >>> 15)) >>> 0) % (max - min + 1));
  };
}
