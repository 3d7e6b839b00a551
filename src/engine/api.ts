import type { PersonInput } from "../core/device.ts";
import type { Result } from "../core/messages/errors.ts";
import type { Video } from "../phone/screen/video-recorder.ts";
import type { CommandArguments, CommandName, CommandValue } from "./commands/commands.ts";
import type { EngineEvent, PageRelay } from "./events.ts";

export type { CommandArguments, CommandName, CommandValue, EngineEvent, PageRelay, Video };

/** What the page reaches through comlink. Only `callAsScript` is handed on to `window.tapline`. */
export interface EngineApi {
  callAsScript(name: unknown, args: unknown): Promise<Result<unknown>>;
  callAsPerson(name: CommandName, args: unknown): Promise<Result<unknown>>;
  subscribe(listener: (event: EngineEvent) => void): void;
  /** The name of a Web Lock that the engine holds for as long as it lives; null where there are no locks. */
  lifeLock(): Promise<string | null>;
  useRelay(relay: PageRelay): void;
  /** Draws the phone's screen across reconnections, no longer than the canvas is wide at first. Returns the view's id. */
  attachView(deviceId: string, canvas: OffscreenCanvas): number;
  detachView(viewId: number): void;
  /** A copy gives the phone's selection. */
  sendInput(deviceId: string, input: PersonInput): Promise<Result<string | undefined>>;
  /** A PNG of the screen as it is now. */
  captureScreen(deviceId: string): Promise<Result<Blob>>;
  startVideo(deviceId: string): Promise<Result<void>>;
  stopVideo(deviceId: string): Promise<Result<Video>>;
  screenshot(observationId: string): Promise<Result<Blob | undefined>>;
}
