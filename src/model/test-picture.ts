import { coordinateSpace, project, type Point } from "../core/geometry.ts";
import { context2d, encodeModelImage, type ModelImage } from "../vision/model-image.ts";

export interface TestTarget {
  description: string;
  colour: string;
  /** In action coordinates. */
  at: Point;
}

const size = { width: 672, height: 1484 };
const radius = 44;
const colours = { red: "#d93025", green: "#188038", blue: "#1a73e8", yellow: "#fbbc04" };

/** Far from the diagonal, where x and y would agree, and from the middle, where a blind guess would land. */
const zones = [
  { x: [560, 860], y: [120, 240] },
  { x: [700, 880], y: [330, 420] },
  { x: [120, 300], y: [580, 670] },
  { x: [140, 440], y: [760, 880] },
] as const;

export function randomTargets(random: () => number): TestTarget[] {
  const within = ([min, max]: readonly [number, number]): number => Math.round(min + random() * (max - min));
  const free = [...zones];
  return Object.entries(colours).flatMap(([name, colour]) =>
    free.splice(Math.floor(random() * free.length), 1).map(({ x, y }) => ({
      description: `the ${name} circle`,
      colour,
      at: { x: within(x), y: within(y) },
    })),
  );
}

/** The size of a phone's screenshot, so that the server scales it as it would in a run. */
export function drawTargets(targets: readonly TestTarget[]): Promise<ModelImage> {
  const canvas = new OffscreenCanvas(size.width, size.height);
  const context = context2d(canvas);
  context.fillStyle = "#ffffff";
  context.fillRect(0, 0, size.width, size.height);
  for (const { colour, at } of targets) {
    const { x, y } = project({ ...at, within: coordinateSpace }, size);
    context.fillStyle = colour;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
  }
  return encodeModelImage(canvas, size);
}
