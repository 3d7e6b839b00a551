import type { Clock } from "../../core/async/clock.ts";
import { createError } from "../../core/messages/errors.ts";
import { VideoRecorder, type Video } from "../../phone/screen/video-recorder.ts";
import type { Devices } from "./devices.ts";
import type { Views } from "./views.ts";

const maxSide = 1600;

/** The videos that the person is recording. Each is a view of its own, so it outlasts a connection. */
export class Videos {
  readonly #devices: Devices;
  readonly #views: Views;
  readonly #clock: Clock;
  readonly #byDevice = new Map<string, { viewId: number; recorder: VideoRecorder }>();

  constructor(devices: Devices, views: Views, clock: Clock) {
    this.#devices = devices;
    this.#views = views;
    this.#clock = clock;
  }

  start(deviceId: string): void {
    if (!("VideoEncoder" in globalThis)) throw createError("remote.cannotRecord");
    this.#devices.require(deviceId).requirePhone();
    if (this.#byDevice.has(deviceId)) return;
    const canvas = new OffscreenCanvas(maxSide, 1);
    // Attaching draws the first picture, which gives the video its size.
    const viewId = this.#views.attach(deviceId, canvas, () =>
      this.#byDevice.get(deviceId)?.recorder.addFrame(),
    );
    this.#byDevice.set(deviceId, { viewId, recorder: new VideoRecorder(canvas, this.#clock) });
  }

  stop(deviceId: string): Promise<Video> {
    const recording = this.#byDevice.get(deviceId);
    if (!recording) throw createError("remote.videoLost");
    this.#byDevice.delete(deviceId);
    this.#views.detach(recording.viewId);
    return recording.recorder.finish();
  }
}
