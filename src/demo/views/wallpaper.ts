import type { Size } from "./geometry.ts";
import { fillCircle } from "./paint.ts";
import { createCanvas } from "./text.ts";
import type { Canvas } from "./widget.ts";

/** The ridges are listed from far to near. Each has a colour and four heights, as shares of the screen. */
const ridges: [string, number, number, number, number][] = [
  ["#d9507e", 0.6, 0.5, 0.68, 0.56],
  ["#b03270", 0.63, 0.72, 0.56, 0.66],
  ["#8c1d58", 0.74, 0.62, 0.8, 0.71],
  ["#680e3e", 0.77, 0.86, 0.72, 0.79],
];

let rendered: OffscreenCanvas | undefined;

/** The wallpaper uses only reds, so that tests cannot mistake a part of it for an app's icon. */
export function drawWallpaper(canvas: Canvas, size: Size): void {
  const { width, height } = canvas.canvas;
  if (rendered?.width !== width || rendered.height !== height) rendered = render(width, height);
  canvas.drawImage(rendered, 0, 0, size.width, size.height);
}

function render(width: number, height: number): OffscreenCanvas {
  const canvas = createCanvas(width, height);
  const sky = canvas.createLinearGradient(0, 0, 0, height * 0.62);
  sky.addColorStop(0, "#640c40");
  sky.addColorStop(0.5, "#a82a6e");
  sky.addColorStop(1, "#ff9d9d");
  canvas.fillStyle = sky;
  canvas.fillRect(0, 0, width, height);
  const sun = { x: width * 0.68, y: height * 0.545 };
  const radius = Math.min(width, height) * 0.13;
  fillCircle(canvas, sun, radius * 1.9, "#ffe4e012");
  fillCircle(canvas, sun, radius * 1.4, "#ffe4e022");
  fillCircle(canvas, sun, radius, "#ffe4e0");
  for (const [color, left, first, second, right] of ridges) {
    canvas.fillStyle = color;
    canvas.beginPath();
    canvas.moveTo(0, height * left);
    canvas.bezierCurveTo(width * 0.35, height * first, width * 0.6, height * second, width, height * right);
    canvas.lineTo(width, height);
    canvas.lineTo(0, height);
    canvas.fill();
  }
  return canvas.canvas;
}
