import type { App, Intent } from "../android/apps.ts";
import type { Component } from "../android/component.ts";
import type { Editor } from "../android/editor.ts";
import type { LinkFilter } from "../android/link-filters.ts";
import type { Hierarchy } from "../android/tree/hierarchy.ts";
import type { Foreground } from "../android/windows.ts";
import type { Unsubscribe } from "../core/async/emitter.ts";
import type {
  Coordinates,
  Extra,
  Journey,
  Mode,
  Orientation,
  PermissionChange,
} from "../core/device-state.ts";
import type { Bounds, Position, Size } from "../core/geometry.ts";
import type { TestPhoneProof } from "../core/records/test-phone.ts";
import type { AmbientMotion } from "../vision/ambient-motion.ts";
import type { Frame } from "../vision/frame.ts";
import type { ImageQuality, ModelImage } from "../vision/model-image.ts";

export interface Screen {
  readonly latest: Frame;
  readonly motion: AmbientMotion;
  /** The noise level that new frames carry. */
  noiseLevel?: number;
  /** The time up to which every change of the screen has been reported. */
  readonly knownUntil: number;
  /** When the video's encoder last started. Infinity on screenshots. */
  readonly restartedAt: number;
  watch(listener: (frame: Frame) => void): Unsubscribe;
  /** Makes `latest` current. Video always is; the fallback takes a screenshot. */
  refresh(signal: AbortSignal): Promise<void>;
  /** Tells a still screen from a frozen stream, by requesting a frame. */
  probe(signal: AbortSignal): Promise<void>;
  /** The screen at its full size, which the video may not have. */
  takePng(): Promise<Blob>;
  /** `latest` as the model gets it. */
  encodeLatest(quality: ImageQuality): Promise<ModelImage>;
}

export interface Stroke {
  from: Position;
  to: Position;
  durationMs: number;
  /** Comes to rest before lifting, so that a list stops instead of flinging. */
  brake?: boolean;
}

export type Send = (signal: AbortSignal) => Promise<void>;

/** A way to type that can also replace what the field holds has `replacing`, and needs no keys to erase it. */
export type SendText = Send & { replacing?: Send };

/** Android's words for why it did not do something, or null if it said none. */
export type Refusal = string | null;

export type Change = (signal: AbortSignal) => Promise<Refusal>;

export type TextOutcome = "matches" | "differs";

export interface Input {
  tap(at: Position, signal: AbortSignal): Promise<void>;
  doubleTap(at: Position, intervalMs: number, signal: AbortSignal): Promise<void>;
  stroke(stroke: Stroke, signal: AbortSignal): Promise<void>;
  pressKeys(keyCodes: readonly number[], signal: AbortSignal): Promise<void>;
  /** Printable ASCII on one line, as key presses. */
  typePlain(text: string, signal: AbortSignal): Promise<void>;
  /** When Android was last seen to refuse input, where that shows only afterwards. */
  readonly deniedAt: number;
}

export interface Crash {
  package: string;
  excerpt: string;
}

export interface PhoneState extends Foreground {
  /** In screen pixels, as rotated. */
  size: Size;
  rotation: number | null;
  keyguard: boolean | null;
  awake: boolean | null;
  keyboardShown: boolean | null;
  /** In screen pixels. Null when no keyboard is shown. */
  keyboardBounds: Bounds | null;
  /** The field that the keyboard is bound to now. */
  editor: Editor | null;
  /** Whether a field has asked for a keyboard, even one with nothing on screen. */
  takesText: boolean | null;
  errorDialog: { kind: "crashed" | "not_responding"; package: string } | null;
}

export interface Apps {
  /** Lists the apps with their real labels, which takes seconds. */
  list(signal: AbortSignal): Promise<App[]>;
  /** The same apps from one quick command, or from its last answer. A label that is not known yet is the package. */
  launchable(age: "fresh" | "cached", signal: AbortSignal): Promise<App[]>;
  /** True also for an app that has no screen to launch. */
  isInstalled(packageName: string, signal: AbortSignal): Promise<boolean>;
  /** The links that its activities accept. */
  linkFilters(packageName: string, signal: AbortSignal): Promise<LinkFilter[]>;
  /** The launcher activity of the app with this label or package. */
  find(name: string, signal: AbortSignal): Promise<Component>;
  launch(component: Component, signal: AbortSignal, extras?: readonly Extra[]): Promise<void>;
  /** The package that takes the intent, or null when Android will ask which. */
  resolve(intent: Intent, signal: AbortSignal): Promise<string | null>;
  open(intent: Intent, signal: AbortSignal): Promise<void>;
  stop(packageName: string, signal: AbortSignal): Promise<void>;
  /** Erases its data. */
  clear(packageName: string, signal: AbortSignal): Promise<void>;
  /** Ends its process, if it is idle in the background. */
  kill(packageName: string, signal: AbortSignal): Promise<Refusal>;
  isRunning(packageName: string, signal: AbortSignal): Promise<boolean>;
  /** The app that started the activity in front. */
  launcherOfFront(signal: AbortSignal): Promise<string | null>;
}

export interface Permissions {
  /** Whether the app has each permission that it asks for and that a shell can change. */
  read(packageName: string, signal: AbortSignal): Promise<Map<string, boolean>>;
  change(packageName: string, change: PermissionChange, signal: AbortSignal): Promise<Refusal>;
}

/** The state of the phone as a whole. Each `prepare` sends nothing, and refuses what this phone cannot do. */
export interface Controls {
  /** What the screen is locked to. Undefined while it follows the sensor. */
  readOrientation(signal: AbortSignal): Promise<Orientation | undefined>;
  prepareOrientation(orientation: Orientation): Change;
  readMode(mode: Mode, signal: AbortSignal): Promise<boolean>;
  prepareMode(mode: Mode, isOn: boolean, signal: AbortSignal): Promise<Change>;
  readMockLocation(signal: AbortSignal): Promise<Coordinates | null>;
  /** The change starts the journey. The location stays at its end until `handBack`. */
  prepareJourney(journey: Journey): Change;
  /** Whether the gallery lists a file that was added under this name. */
  hasMedia(name: string, signal: AbortSignal): Promise<boolean>;
  prepareMedia(name: string, file: Blob, signal: AbortSignal): Promise<Change>;
}

export interface TestMarker {
  /** Whether this is the very phone that was marked, with the same user in front. */
  proves(proof: TestPhoneProof, signal: AbortSignal): Promise<boolean>;
}

export interface TreeSource {
  /** Whether `peek` can answer: the resident reader runs, and its reads are short. */
  readonly isQuick: boolean;
  /** Whether every read on this connection will be a dump. */
  readonly isDumpOnly: boolean;
  /** Starts the resident reader, if a read would use it. */
  prepare(): void;
  /** Reads the tree in whatever way works. It ends any earlier `read` that is still running. */
  read(activity: string | null, signal: AbortSignal): Promise<Hierarchy>;
  /** The tree as it is now, or undefined if it is incomplete or cannot be had at once. It never throws. */
  peek(signal: AbortSignal): Promise<Hierarchy | undefined>;
  /** Forgets which screens never idle or are too large, since another page may have come. */
  retry(): void;
  /**
   * The texts of the last few toasts that appeared at or after this time of the engine's clock, oldest first. Only the
   * resident reader hears them, so an empty list does not show that there was none.
   */
  toastsSince(time: number): string[];
}

/** One connection to one phone, as the agent needs it. */
export interface Phone {
  /** Aborts, with the reason, when the connection ends. */
  readonly connection: AbortSignal;
  readonly screen: Screen;
  readonly input: Input;
  readonly apps: Apps;
  readonly permissions: Permissions;
  readonly controls: Controls;
  readonly testMarker: TestMarker;
  readonly tree: TreeSource;
  /** Its language as a BCP 47 tag, as of the last `takeOver`. */
  readonly locale: string | null;
  /** Finds a way to type the text, or refuses before anything is sent. */
  prepareText(text: string, signal: AbortSignal): Promise<SendText>;
  /** The paste of this text changed nothing. Gives a way to paste it with another key, if it was pasted. */
  preparePasteAgain(text: string): Send | undefined;
  /** What the read-back of the last text showed. Later text in that app avoids a route that failed. */
  noteTextOutcome(outcome: TextOutcome): void;
  /** After key presses gave other text, as under a pinyin keyboard: how many of them the keyboard may still hold, where no tree shows them. */
  readonly composingLength: number;
  readState(signal: AbortSignal): Promise<PhoneState>;
  /** The date in the phone's time zone, or null when it cannot be read. */
  readDate(signal: AbortSignal): Promise<string | null>;
  /** Waits while Android's clipboard preview may cover the point, and would take the touch. */
  untilTouchable(at: Position, signal: AbortSignal): Promise<void>;
  /** A crash that was logged since the last call, or since `takeOver`. */
  readNewCrash(signal: AbortSignal): Promise<Crash | null>;
  onPersonTouch(listener: () => void): Unsubscribe;
  /** Keeps the phone awake and watches for its owner's finger. Waits until none of their clipboard's text shows. */
  takeOver(signal: AbortSignal): Promise<void>;
  /**
   * Undoes `takeOver`, ends the resident tree reader, and puts the person's clipboard back. If another session is about
   * to follow, the reader waits a moment for it.
   */
  handBack(isFollowed?: boolean): Promise<void>;
}
