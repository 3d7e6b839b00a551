import { coordinateSpace, project, type Point, type Size } from "../core/geometry.ts";
import { context2d, encodeModelImage, type ModelImage } from "./model-image.ts";

export interface MarkedImages {
  /** The whole screenshot, with a ring around the target and an arrow along a swipe. */
  whole: ModelImage;
  /** The target's surroundings, enlarged. The target is its centre, and only its border is drawn on. */
  closeUp: ModelImage;
}

const markColour = "#ff00ff";
/** As shares of the screenshot's short side. The ring is wider than an icon button, so it passes around one. */
const ringRadius = 0.075;
const closeUpReach = 0.2;
const closeUpSide = 560;
const pointerLength = 36;

/** Shows a model where a gesture would land. The points are in action coordinates. */
export async function markTarget(image: ModelImage, from: Point, to?: Point): Promise<MarkedImages> {
  const inPixels = (point: Point): Point => project({ ...point, within: coordinateSpace }, image);
  const picture = await createImageBitmap(image.blob);
  try {
    const [whole, closeUp] = await Promise.all([
      encode(drawWhole(picture, inPixels(from), to && inPixels(to))),
      encode(drawCloseUp(picture, inPixels(from))),
    ]);
    return { whole, closeUp };
  } finally {
    picture.close();
  }
}

function encode(canvas: OffscreenCanvas): Promise<ModelImage> {
  return encodeModelImage(canvas, canvas);
}

function shortSide({ width, height }: Size): number {
  return Math.min(width, height);
}

function drawWhole(picture: ImageBitmap, from: Point, to: Point | undefined): OffscreenCanvas {
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  const context = context2d(canvas);
  const radius = ringRadius * shortSide(picture);
  context.drawImage(picture, 0, 0);
  context.beginPath();
  context.arc(from.x, from.y, radius, 0, 2 * Math.PI);
  if (to) {
    // The arrow goes beside the path, so that it hides no text, and on the side where it stays in the picture.
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const towardsMiddle =
      Math.cos(angle) * (picture.height / 2 - from.y) - Math.sin(angle) * (picture.width / 2 - from.x);
    const side = towardsMiddle > 0 ? radius : -radius;
    context.translate(from.x, from.y);
    context.rotate(angle);
    context.moveTo(0, side);
    context.lineTo(length, side);
    context.moveTo(length - radius / 2, side - radius / 3);
    context.lineTo(length, side);
    context.lineTo(length - radius / 2, side + radius / 3);
  }
  // The white edge shows the mark on a screen of its own colour.
  for (const [colour, width] of [
    ["#ffffff", radius / 7],
    [markColour, radius / 12],
  ] as const) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke();
  }
  return canvas;
}

function drawCloseUp(picture: ImageBitmap, { x, y }: Point): OffscreenCanvas {
  const canvas = new OffscreenCanvas(closeUpSide, closeUpSide);
  const context = context2d(canvas);
  const reach = closeUpReach * shortSide(picture);
  const middle = closeUpSide / 2;
  // What lies beyond the screen's edge stays grey, so that the target is always the centre.
  context.fillStyle = "#808080";
  context.fillRect(0, 0, closeUpSide, closeUpSide);
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, x - reach, y - reach, 2 * reach, 2 * reach, 0, 0, closeUpSide, closeUpSide);
  context.translate(middle, middle);
  context.fillStyle = markColour;
  context.strokeStyle = "#ffffff";
  context.lineWidth = 2;
  for (let edge = 0; edge < 4; edge++) {
    context.rotate(Math.PI / 2);
    context.beginPath();
    context.moveTo(-pointerLength / 2, -middle);
    context.lineTo(0, pointerLength - middle);
    context.lineTo(pointerLength / 2, -middle);
    context.fill();
    context.stroke();
  }
  return canvas;
}
