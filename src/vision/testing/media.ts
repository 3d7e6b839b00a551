import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Size } from "../../core/geometry.ts";
import type { Frame } from "../frame.ts";
import { gridFromLuma, withColour } from "../luma-grid.ts";

const maxBuffer = 2 ** 30;
const planesOut = ["-fps_mode", "passthrough", "-pix_fmt", "yuv420p", "-f", "rawvideo", "-"];

/** Every picture of a recording, at its own time. */
export function readRecording(path: string, size: Size): Frame[] {
  const filters = `scale=${size.width}:${size.height}:out_range=tv,format=yuv420p,showinfo`;
  const { stdout, stderr, status } = spawnSync("ffmpeg", ["-i", path, "-vf", filters, ...planesOut], {
    maxBuffer,
  });
  if (status !== 0) throw new Error(stderr.toString());
  const times = Array.from(stderr.toString().matchAll(/pts_time:([\d.]+)/g), ([, s]) => Number(s) * 1000);
  return toGrids(stdout, size).map((grid, index) => ({ grid, size, shownAt: times[index]! }));
}

/** Some captures called .png are JPEG, so ffmpeg gets the bytes and not the name. */
export function readPicture(path: string) {
  const options = "-v error -i - -pix_fmt rgba -c:v pam -f image2pipe -".split(" ");
  const pam = execFileSync("ffmpeg", options, { input: readFileSync(path), maxBuffer });
  const [, width, height] = /WIDTH (\d+)\sHEIGHT (\d+)/.exec(pam.toString("latin1", 0, 64))!;
  const size = { width: Number(width), height: Number(height) };
  return { data: pam.subarray(-size.width * size.height * 4), size };
}

/** The grids of RGBA pictures after H.264 by default at scrcpy's 8 Mbit/s, with a key frame every fourth. */
export function throughH264(pictures: readonly Uint8Array[], size: Size, bitRate = "8M") {
  const run = (options: string, input: Buffer) =>
    execFileSync("ffmpeg", ["-v", "error", ...options.split(" ")], { input, maxBuffer });
  const stream = run(
    `-f rawvideo -pix_fmt rgba -s ${size.width}x${size.height} -r 60 -i - -pix_fmt yuv420p -c:v libx264 ` +
      `-profile:v baseline -preset veryfast -tune zerolatency -threads 1 -b:v ${bitRate} -g 4 -f h264 -`,
    Buffer.concat(pictures),
  );
  return toGrids(run(`-f h264 -i - ${planesOut.join(" ")}`, stream), size);
}

function toGrids(data: Buffer, size: Size) {
  const half = { width: Math.ceil(size.width / 2), height: Math.ceil(size.height / 2) };
  const lumaBytes = size.width * size.height;
  const chromaBytes = half.width * half.height;
  const length = lumaBytes + 2 * chromaBytes;
  return Array.from({ length: data.length / length }, (_, index) => {
    const offset = index * length;
    const u = { data, offset: offset + lumaBytes, stride: half.width };
    const v = { ...u, offset: u.offset + chromaBytes };
    return withColour(gridFromLuma({ data, offset, stride: size.width }, size), { u, v, size: half });
  });
}
