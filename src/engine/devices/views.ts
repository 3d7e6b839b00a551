import type { Unsubscribe } from "../../core/async/emitter.ts";
import type { Devices } from "./devices.ts";

interface View {
  deviceId: string;
  canvas: OffscreenCanvas;
  maxSide: number;
  stopDrawing?: Unsubscribe | undefined;
}

/** The page's canvases, each kept on its phone's current connection. */
export class Views {
  readonly #devices: Devices;
  readonly #views = new Map<number, View>();
  #lastId = 0;

  constructor(devices: Devices) {
    this.#devices = devices;
    devices.onChange.on(() => this.#views.forEach((view) => this.#connect(view)));
  }

  /** The width that the canvas comes with is the longest side that its picture may have. */
  attach(deviceId: string, canvas: OffscreenCanvas): number {
    const view = { deviceId, canvas, maxSide: canvas.width };
    this.#connect(view);
    this.#views.set(++this.#lastId, view);
    return this.#lastId;
  }

  detach(viewId: number): void {
    this.#views.get(viewId)?.stopDrawing?.();
    this.#views.delete(viewId);
  }

  #connect(view: View): void {
    view.stopDrawing?.();
    view.stopDrawing = this.#devices.find(view.deviceId)?.phone?.screen.drawOn(view.canvas, view.maxSide);
  }
}
