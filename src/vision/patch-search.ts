import { coordinateSpace, type Point } from "../core/geometry.ts";
import type { Patch } from "../core/records/recorded-input.ts";
import type { LumaGrid } from "./luma-grid.ts";
import { crop, hasDetail, pictureOf, resize, showsPatch, type Picture } from "./patch.ts";

/** Phones differ in how many dp their long side has, so the same button covers more or less of it. */
const scales = Array.from({ length: 15 }, (_, step) => 1.05 ** (step - 7));
/** The first pass works on pictures of this share of the size. */
const coarseness = 1 / 3;
/** These are minimum correlations. The first only picks candidates for the second pass. */
const promising = 0.6;
const convincing = 0.9;
const certain = 0.96;
/** A similar picture elsewhere that scores within this of the best is as good a candidate. */
const tie = 0.02;
const maxCandidates = 8;

interface Candidate extends Point {
  score: number;
}

/**
 * Where the point `at` of a patch is now, both in action coordinates. Of several matches it takes the nearest.
 * Correlation ignores brightness and contrast, so video and screenshots compare.
 */
export function findPatch(grid: LumaGrid, patch: Patch, at: Point): Point | null {
  if (showsPatch(grid, patch)) return at;
  const screen = soften(pictureOf(grid));
  const coarseScreen = resize(screen, coarseness);
  const [left, top, right, bottom] = patch.bounds;
  const recorded = { width: right - left, height: bottom - top, luma: patch.luma };
  const within = {
    x: ((at.x / coordinateSpace.width) * patch.of.width - left) / recorded.width,
    y: ((at.y / coordinateSpace.height) * patch.of.height - top) / recorded.height,
  };
  const fineness = Math.max(screen.width, screen.height) / Math.max(patch.of.width, patch.of.height);

  const search = (scale: number): Candidate[] => {
    const wanted = soften(resize(recorded, scale * fineness));
    return peaks(coarseScreen, resize(wanted, coarseness))
      .map(({ x, y }) =>
        bestNear(screen, wanted, { x: Math.round(x / coarseness), y: Math.round(y / coarseness) }),
      )
      .filter((corner) => corner.score >= convincing && hasSameMiddle(screen, wanted, corner))
      .map(({ x, y, score }) => ({
        x: Math.round(((x + within.x * wanted.width) / screen.width) * coordinateSpace.width),
        y: Math.round(((y + within.y * wanted.height) / screen.height) * coordinateSpace.height),
        score,
      }));
  };
  // Phones are more alike in their short sides, so that ratio is tried first.
  const likely = Math.min(screen.width, screen.height) / Math.min(patch.of.width, patch.of.height) / fineness;
  const found: Candidate[] = [];
  for (const scale of scales.toSorted((a, b) => Math.abs(a - likely) - Math.abs(b - likely))) {
    found.push(...search(scale));
    if (found.some(({ score }) => score >= certain)) break;
  }
  const best = Math.max(...found.map(({ score }) => score));
  const distance = ({ x, y }: Point): number => Math.hypot(x - at.x, y - at.y);
  const [nearest] = found
    .filter(({ score }) => score >= best - tie)
    .sort((a, b) => distance(a) - distance(b));
  const last = coordinateSpace.width - 1;
  return nearest ? { x: Math.min(last, nearest.x), y: Math.min(last, nearest.y) } : null;
}

/** A thin line that lands half a point off would otherwise not correlate with itself. */
function soften({ width, height, luma }: Picture): Picture {
  const at = (x: number, y: number): number =>
    luma[Math.min(height - 1, Math.max(0, y)) * width + Math.min(width - 1, Math.max(0, x))] ?? 0;
  const across = (x: number, y: number): number => at(x - 1, y) + 2 * at(x, y) + at(x + 1, y);
  const softened = new Uint8Array(luma.length);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      softened[y * width + x] = (across(x, y - 1) + 2 * across(x, y) + across(x, y + 1) + 8) >> 4;
  return { width, height, luma: softened };
}

/** Buttons of one shape correlate well whatever is on them, so what is under the finger must match by itself. */
function hasSameMiddle(screen: Picture, wanted: Picture, { x, y }: Point): boolean {
  const left = Math.round(wanted.width * 0.3);
  const top = Math.round(wanted.height * 0.3);
  const bounds = [left, top, wanted.width - left, wanted.height - top] as const;
  const middle = {
    width: wanted.width - 2 * left,
    height: wanted.height - 2 * top,
    luma: crop(wanted, bounds),
  };
  if (hasDetail(middle)) return bestNear(screen, middle, { x: x + left, y: y + top }).score >= convincing;
  return !hasDetail({ luma: crop(screen, [x + left, y + top, x + bounds[2], y + bounds[3]]) });
}

function peaks(screen: Picture, wanted: Picture): Candidate[] {
  const scoreAt = correlator(screen, wanted);
  const candidates: Candidate[] = [];
  for (let y = 0; y + wanted.height <= screen.height; y++) {
    for (let x = 0; x + wanted.width <= screen.width; x++) {
      const score = scoreAt(x, y);
      if (score >= promising) candidates.push({ x, y, score });
    }
  }
  const distinct: Candidate[] = [];
  for (const candidate of candidates.sort((a, b) => b.score - a.score)) {
    const isNew = distinct.every(({ x, y }) => Math.hypot(x - candidate.x, y - candidate.y) > 3);
    if (isNew && distinct.push(candidate) === maxCandidates) break;
  }
  return distinct;
}

function bestNear(screen: Picture, wanted: Picture, around: Point): Candidate {
  const scoreAt = correlator(screen, wanted);
  const reach = 3;
  let best = { ...around, score: -1 };
  for (
    let y = Math.max(0, around.y - reach);
    y <= Math.min(screen.height - wanted.height, around.y + reach);
    y++
  ) {
    for (
      let x = Math.max(0, around.x - reach);
      x <= Math.min(screen.width - wanted.width, around.x + reach);
      x++
    ) {
      const score = scoreAt(x, y);
      if (score > best.score) best = { x, y, score };
    }
  }
  return best;
}

/** The normalised cross-correlation of `wanted` with the screen under a top left corner. */
function correlator(screen: Picture, { width, height, luma }: Picture): (x: number, y: number) => number {
  const mean = luma.reduce((sum, value) => sum + value, 0) / luma.length;
  const centred = Float32Array.from(luma, (value) => value - mean);
  const energy = centred.reduce((sum, value) => sum + value * value, 0);
  return (x, y) => {
    let sum = 0;
    let squares = 0;
    let product = 0;
    for (let row = 0, at = 0; row < height; row++) {
      const start = (y + row) * screen.width + x;
      for (let column = 0; column < width; column++, at++) {
        const value = screen.luma[start + column] ?? 0;
        sum += value;
        squares += value * value;
        product += value * (centred[at] ?? 0);
      }
    }
    const screenEnergy = squares - (sum * sum) / luma.length;
    // A low-contrast match, such as the target behind a dialog's scrim or noise on a blank area, is rejected.
    return screenEnergy < energy / 4 ? 0 : product / Math.sqrt(screenEnergy * energy);
  };
}
