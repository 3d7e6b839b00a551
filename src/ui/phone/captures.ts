import { effect, signal } from "@preact/signals";
import { createError, type TaplineError } from "../../core/messages/errors.ts";
import { download } from "../components/download.ts";
import { captureScreen, onEngineLost, startVideo, stopVideo } from "../engine.ts";
import { establishedPhones } from "../state/phones.ts";

/** The video is held in memory, so it is saved by itself after this long. */
const longestVideoMs = 30 * 60_000;

/** By phone id. A recording goes on while another page or phone is shown. */
export const recordings = signal<ReadonlyMap<string, { since: number; limit: number }>>(new Map());

/** The last screenshot or video that failed. */
export const captureFailure = signal<{ deviceId: string; error: TaplineError } | null>(null);

export async function saveScreenshot(deviceId: string): Promise<void> {
  captureFailure.value = null;
  const result = await captureScreen(deviceId);
  if (result.ok) save(result.value, Date.now(), "png");
  else captureFailure.value = { deviceId, error: result.error };
}

export async function startRecording(deviceId: string): Promise<void> {
  captureFailure.value = null;
  const result = await startVideo(deviceId);
  if (!result.ok) captureFailure.value = { deviceId, error: result.error };
  if (!result.ok || recordings.value.has(deviceId)) return;
  const limit = window.setTimeout(() => void saveRecording(deviceId), longestVideoMs);
  recordings.value = new Map(recordings.value).set(deviceId, { since: Date.now(), limit });
}

export async function saveRecording(deviceId: string): Promise<void> {
  const recording = recordings.value.get(deviceId);
  if (!recording) return;
  clearTimeout(recording.limit);
  recordings.value = new Map([...recordings.value].filter(([id]) => id !== deviceId));
  const result = await stopVideo(deviceId);
  if (!result.ok) {
    captureFailure.value = { deviceId, error: result.error };
    return;
  }
  save(result.value.file, recording.since, "webm");
  if (result.value.isCutShort)
    captureFailure.value = { deviceId, error: createError("remote.videoCutShort").toJSON() };
}

function save(file: Blob, time: number, extension: string): void {
  // Swedish writes the local time as ISO 8601 does, so the files sort by it.
  const stamp = new Date(time).toLocaleString("sv").replace(/\D/g, "-");
  download(`tapline-${stamp}.${extension}`, file, file.type);
}

// A phone that has left the page takes its button with it.
effect(() => {
  for (const id of recordings.value.keys())
    if (!establishedPhones.value.some(({ deviceId }) => deviceId === id)) void saveRecording(id);
});

// The new engine answers that it has no such video, which tells the person.
onEngineLost(() => recordings.value.forEach((_, deviceId) => void saveRecording(deviceId)));

effect(() => {
  if (recordings.value.size === 0) return undefined;
  const askFirst = (event: Event): void => event.preventDefault();
  addEventListener("beforeunload", askFirst);
  return () => removeEventListener("beforeunload", askFirst);
});
