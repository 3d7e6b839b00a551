import type { Unsubscribe } from "../../core/async/emitter.ts";
import type { View } from "../../phone/screen/live-screen.ts";
import type { Devices } from "./devices.ts";

interface AttachedView extends View {
  deviceId: string;
  stopDrawing?: Unsubscribe | undefined;
}

/** The canvases of the page and of video recordings, each kept on its phone's current connection. */
export class Views {
  readonly #devices: Devices;
  readonly #views = new Map<number, AttachedView>();
  #lastId = 0;

  constructor(devices: Devices) {
    this.#devices = devices;
    devices.onChange.on(() => this.#views.forEach((view) => this.#connect(view)));
  }

  /** The width that the canvas comes with is the longest side that its picture may have. */
  attach(deviceId: string, canvas: OffscreenCanvas, onDrawn?: () => void): number {
    const view = { deviceId, canvas, maxSide: canvas.width, onDrawn };
    this.#connect(view);
    this.#views.set(++this.#lastId, view);
    return this.#lastId;
  }

  detach(viewId: number): void {
    this.#views.get(viewId)?.stopDrawing?.();
    this.#views.delete(viewId);
  }

  #connect(view: AttachedView): void {
    view.stopDrawing?.();
    view.stopDrawing = this.#devices.find(view.deviceId)?.phone?.screen.drawOn(view);
  }
}
