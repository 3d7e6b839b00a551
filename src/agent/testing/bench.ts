import { vi } from "vitest";
import { systemClock, type Clock } from "../../core/clock.ts";
import { Emitter } from "../../core/emitter.ts";
import { fault } from "../../core/errors.ts";
import type { SessionRecord, StepRecord } from "../../core/records.ts";
import { defaultSettings, type Settings } from "../../core/settings.ts";
import type { Phone, PhoneState } from "../../phone/phone.ts";
import { AmbientMotion } from "../../vision/ambient-motion.ts";
import type { Frame } from "../../vision/frame.ts";
import { Drawing, portrait } from "../../vision/testing/drawing.ts";
import { Session } from "../session.ts";

/** Follows Vitest's fake timers, so that seconds of settling cost no time. */
export const clock: Clock = { now: () => Date.now(), sleep: (ms, signal) => systemClock.sleep(ms, signal) };

/** Lets simulated time pass until the promise settles. */
export async function after<Value>(promise: Promise<Value>) {
  const watched = { settled: false };
  void Promise.allSettled([promise]).then(() => (watched.settled = true));
  for (let step = 0; !watched.settled; step++) {
    if (step > 10_000) throw new Error("It never settled");
    await vi.advanceTimersByTimeAsync(25);
  }
  return promise;
}

/** A toolbar over rows whose labels, at the left, have a length of their own on each page. */
export function page(seed: number) {
  const drawing = new Drawing().box([0, 40, 411, 100], 60);
  for (let row = 0; row < 12; row++) {
    drawing.box([20, 130 + row * 60, 60 + ((seed * 70 + row * 45) % 200), 160 + row * 60], 40);
  }
  return drawing;
}

/** A session on a phone that does what the test says, and a log of what was stored and sent, in order. */
export function bench(settings: Partial<Settings> = {}) {
  const log: string[] = [];
  const frames = new Emitter<Frame>();
  const touches = new Emitter();
  const connection = new AbortController();
  const state: PhoneState = {
    package: "com.example.app",
    activity: "com.example.app.Main",
    size: { width: 1080, height: 2400 },
    rotation: 0,
    keyguard: false,
    awake: true,
    keyboardShown: true,
    takesText: true,
    errorDialog: null,
  };
  const frameOf = (drawing: Drawing) => ({ grid: drawing.grid(), size: portrait, shownAt: clock.now() });
  const screen = {
    latest: frameOf(page(0)),
    motion: new AmbientMotion(),
    get knownUntil() {
      return clock.now();
    },
    watch: (listener: (frame: Frame) => void) => frames.on(listener),
    refresh: () => Promise.resolve(),
    probe: () => Promise.resolve(),
    encodeLatest: () => Promise.resolve({ ...portrait, blob: new Blob(), dataUrl: "data:" }),
  };
  const hooks = {
    onRead: (): unknown => undefined,
    onInput: (): unknown => undefined,
    onSave: (_step: StepRecord): unknown => undefined,
  };
  const note = (entry: string) => {
    log.push(entry);
    return Promise.resolve();
  };
  const send = (name: string) => async () => {
    log.push(name);
    await hooks.onInput();
  };
  const phone: Phone = {
    connection: connection.signal,
    screen,
    input: {
      tap: send("tap"),
      doubleTap: send("double tap"),
      stroke: send("stroke"),
      pressKeys: send("keys"),
      typePlain: send("text"),
      deniedAt: -Infinity,
    },
    apps: {
      list: () => Promise.resolve([]),
      find: (app) => Promise.reject(fault("app.notFound", { app, installed: "" })),
      launch: send("launch"),
      resolve: () => Promise.resolve(null),
      open: send("url"),
    },
    prepareText: () => Promise.resolve(send("text")),
    distrustKeyPresses: () => undefined,
    readState: () => Promise.resolve(hooks.onRead()).then(() => ({ ...state })),
    readTree: () => Promise.reject(fault("tree.noWindow")),
    readNewCrash: () => Promise.resolve(null),
    onPersonTouch: (listener) => touches.on(listener),
    takeOver: () => Promise.resolve(),
    handBack: () => note("hand back"),
  };
  const record = {
    sessionId: "s",
    objective: "A test",
    deviceIds: ["d"],
    outcome: null,
    usage: null,
  } as SessionRecord;
  const journal = {
    saveSession: ({ outcome }: SessionRecord) => (outcome ? note(`session ${outcome}`) : Promise.resolve()),
    async saveStep(step: StepRecord) {
      await hooks.onSave(step);
      log.push(`step ${step.verdict?.status ?? step.error?.code ?? "intended"}`);
    },
  };
  const parts = { record, deviceId: "d", phone: () => phone, journal, clock };
  return {
    session: new Session({ ...parts, settings: { ...defaultSettings, ...settings } }),
    log,
    state,
    hooks,
    touch: () => touches.emit(),
    unplug: () => connection.abort(fault("phone.lost")),
    show: (drawing: Drawing) => {
      screen.latest = frameOf(drawing);
      screen.motion.add(screen.latest);
      frames.emit(screen.latest);
    },
  };
}
