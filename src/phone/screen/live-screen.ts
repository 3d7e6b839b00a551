import { Emitter, type Unsubscribe } from "../../core/async/emitter.ts";
import { timerDelay } from "../../core/async/timer-delay.ts";
import { createError } from "../../core/messages/errors.ts";
import { sameSize } from "../../core/geometry.ts";
import { defaultSettings } from "../../core/settings.ts";
import { AmbientMotion } from "../../vision/ambient-motion.ts";
import type { Frame } from "../../vision/frame.ts";
import { isRepeat } from "../../vision/luma-grid.ts";
import { context2d, encodeModelImage, type ImageQuality, type ModelImage } from "../../vision/model-image.ts";
import { PictureCache } from "../../vision/picture-cache.ts";

export type Picture = VideoFrame | ImageBitmap;

export interface PictureSource {
  /** Whether the phone may have shown something that has not been delivered yet. */
  readonly isBehind: boolean;
}

/** Takes ownership of the picture. */
export type ShowPicture = (picture: Picture, frame: Frame, source: PictureSource) => void;

export interface View {
  canvas: OffscreenCanvas;
  /** The longest side that the canvas may take. */
  maxSide: number;
  onDrawn?: (() => void) | undefined;
}

interface Shown {
  picture: Picture;
  frame: Frame;
  source: PictureSource;
}

const drawingShare = 0.1;
const longestDrawPauseMs = 100;

/** Firefox 153 can throw when a page's canvas is asked for its context again. */
const contexts = new WeakMap<OffscreenCanvas, OffscreenCanvasRenderingContext2D>();

/** Holds the newest picture and no other: a hardware decoder stalls when its few frames are not returned. */
export class LiveScreen {
  /** Something began to watch or to view the screen. */
  readonly onDemand = new Emitter();
  readonly motion = new AmbientMotion();
  noiseLevel: number = defaultSettings.noiseLevel;
  readonly #frames = new Emitter<Frame>();
  readonly #views = new Set<View>();
  readonly #now: () => number;
  #newest: Shown | undefined;
  /** What is encoded in place of the newest picture while that may show the person's secret. */
  #frozenPicture: ImageBitmap | undefined;
  readonly #pictures = new PictureCache();
  #isDrawingDue = false;
  #nextDrawAt = 0;
  #closed = false;

  constructor(now: () => number) {
    this.#now = now;
  }

  get latest(): Frame {
    return this.#require().frame;
  }

  get knownUntil(): number {
    const { frame, source } = this.#require();
    return source.isBehind ? frame.shownAt : this.#now();
  }

  /** Screenshots are expensive for the phone, so they are taken only as often as someone needs them. */
  get demand(): "watched" | "viewed" | "none" {
    if (this.#frames.hasListeners) return "watched";
    return this.#views.size > 0 ? "viewed" : "none";
  }

  watch(listener: (frame: Frame) => void): Unsubscribe {
    const unwatch = this.#frames.on(listener);
    this.onDemand.emit();
    return unwatch;
  }

  encodeLatest(quality: ImageQuality = defaultSettings): Promise<ModelImage> {
    const { picture, frame } = this.#require();
    if (this.#frozenPicture) return encodeModelImage(this.#frozenPicture, this.#frozenPicture, quality);
    return this.#pictures.get(frame, quality, () => encodeModelImage(picture, frame.size, quality));
  }

  /** Until `reveal`, only the person's views get new pictures. A step that is still under way ends on this one. */
  async conceal(): Promise<void> {
    this.#frozenPicture ??= await createImageBitmap(this.#require().picture);
  }

  reveal(): void {
    this.#frozenPicture?.close();
    this.#frozenPicture = undefined;
  }

  show(picture: Picture, { grid, ...shown }: Frame, source: PictureSource): void {
    const frame = { ...shown, grid: { ...grid, noiseLevel: this.noiseLevel } };
    if (this.#closed) {
      picture.close();
      return;
    }
    const isUnchanged = this.#newest !== undefined && isRepeat(this.#newest.frame.grid, grid);
    this.#newest?.picture.close();
    this.#newest = { picture, frame, source };
    this.motion.add(frame);
    this.#frames.emit(frame);
    if (!isUnchanged) this.#scheduleDrawing();
  }

  /** With no GPU, drawing costs more than all the analysis. While a step watches, it gets only a share of the time. */
  #scheduleDrawing(): void {
    if (this.#views.size === 0 || this.#isDrawingDue) return;
    this.#isDrawingDue = true;
    const waitMs = this.#frames.hasListeners ? this.#nextDrawAt - this.#now() : 0;
    setTimeout(() => {
      this.#isDrawingDue = false;
      const startedAt = this.#now();
      for (const view of this.#views) this.#draw(view);
      this.#nextDrawAt = startedAt + Math.min(longestDrawPauseMs, (this.#now() - startedAt) / drawingShare);
    }, timerDelay(waitMs));
  }

  drawOn(view: View): Unsubscribe {
    this.#views.add(view);
    this.#draw(view);
    this.onDemand.emit();
    return () => this.#views.delete(view);
  }

  close(): void {
    this.#closed = true;
    this.reveal();
    this.#newest?.picture.close();
    this.#newest = undefined;
  }

  #draw({ canvas, maxSide, onDrawn }: View): void {
    if (!this.#newest) return;
    const { picture, frame } = this.#newest;
    const scale = Math.min(1, maxSide / Math.max(frame.size.width, frame.size.height));
    const size = {
      width: Math.round(frame.size.width * scale),
      height: Math.round(frame.size.height * scale),
    };
    if (!sameSize(canvas, size)) Object.assign(canvas, size);
    const context = contexts.get(canvas) ?? context2d(canvas);
    contexts.set(canvas, context);
    context.imageSmoothingQuality = "medium";
    context.drawImage(picture, 0, 0, size.width, size.height);
    onDrawn?.();
  }

  #require(): Shown {
    if (!this.#newest) throw createError("phone.lost");
    return this.#newest;
  }
}
