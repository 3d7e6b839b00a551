import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { after, clock } from "../agent/testing/test-session.ts";
import type { Command } from "../android/command.ts";
import { coordinateSpace } from "../core/geometry.ts";
import { ConnectedPhone, type PhoneDeps } from "./connected-phone.ts";
import { textKeeper } from "./testing/text-keeper.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const { signal } = new AbortController();
const secret = "Pässwort-4711";

/** Android 14 with a keyboard that suggests the last clip that had text. */
function setUp(theirs: string | null = null) {
  const android = {
    clipboard: theirs,
    suggestion: "",
    previewUntil: 0,
    keyed: "",
    pasted: "",
    isConcealed: false,
    answers: { "persist.sys.locale": "", "ro.product.locale": "en-US", displays: "cur=1000x2000" } as Record<
      string,
      string
    >,
  };
  const stream = {
    input: { typePlain: (text: string) => Promise.resolve((android.keyed += text)) },
    clipboard: {
      exchange(text: string, paste: boolean) {
        const previous = android.clipboard;
        android.clipboard = text;
        if (text !== "") Object.assign(android, { suggestion: text, previewUntil: clock.now() + 6000 });
        if (text === secret) expect(android.isConcealed).toBe(true);
        if (paste) setTimeout(() => (android.pasted += android.clipboard ?? ""), 400);
        return Promise.resolve(previous);
      },
    },
  };
  const screen = {
    mode: "video",
    stream: stream as typeof stream | undefined,
    latest: { size: { width: 500, height: 1000 } },
    conceal: () => Promise.resolve((android.isConcealed = true)),
    reveal: () => (android.isConcealed = false),
  };
  const shell = {
    text: ({ argv }: Command) => Promise.resolve(android.answers[argv.at(-1)!] ?? ""),
    follow: () => new Promise(() => undefined),
  };
  const settings = { keepAwake: () => Promise.resolve(), restoreAll: () => Promise.resolve() };
  const clipKeeper = textKeeper(
    () => android.clipboard,
    (saved) => void stream.clipboard.exchange(saved, false),
  );
  const deps = { ending: new AbortController(), clipKeeper, shell, screen, settings, apiLevel: 34, clock };
  const phone = new ConnectedPhone(deps as unknown as PhoneDeps);
  const type = (text: string) => phone.takePersonInput({ type: "text", text });
  const msOf = async (work: Promise<unknown>) => {
    const startedAt = clock.now();
    return (await after(work.then(() => clock.now()))) - startedAt;
  };
  return { android, screen, stream, clipKeeper, phone, type, msOf };
}

test("the person's plain text goes by keys, however long, and though keys are distrusted", async () => {
  const { android, phone, type } = setUp();
  await after((await phone.prepareText("a", signal))(signal));
  phone.noteTextOutcome("differs");
  await after(type("hunter2"));
  await after(type("x".repeat(1000)));
  expect(android).toMatchObject({ keyed: `ahunter2${"x".repeat(1000)}`, clipboard: null });
});

test.each([null, "my own text"])(
  "a Resume right after the person's paste waits until it is nowhere, with %j on the clipboard",
  async (theirs) => {
    const { android, phone, type } = setUp(theirs);
    void type(secret);
    await after(phone.takeOver(signal));
    expect(android).toMatchObject({ pasted: secret, clipboard: theirs ?? "", isConcealed: false });
    expect(android.suggestion).not.toBe(secret);
    expect(clock.now()).toBeGreaterThan(android.previewUntil);
  },
);

test("with no session, what the person pastes leaves the clipboard by itself, and not too soon", async () => {
  const { android, type } = setUp("my own text");
  await after(type("ö"));
  await vi.advanceTimersByTimeAsync(1300);
  await after(type(secret));
  await vi.advanceTimersByTimeAsync(2000);
  expect(android).toMatchObject({ pasted: `ö${secret}`, clipboard: "my own text", isConcealed: true });
  await vi.advanceTimersByTimeAsync(7000);
  expect(android.isConcealed).toBe(false);
});

test("a paste that outlasted scrcpy is taken off the clipboard once scrcpy is back", async () => {
  const { android, screen, stream, phone, type } = setUp("my own text");
  await after(type(secret));
  screen.stream = undefined;
  await vi.advanceTimersByTimeAsync(10_000);
  screen.stream = stream;
  await after(phone.takeOver(signal));
  expect(android.clipboard).toBe("my own text");
  expect(clock.now()).toBeGreaterThan(android.previewUntil);
});

test.each([
  ["the bottom left", "en-US", 100, 930, true],
  ["the left, above the keyboard", "en-US", 100, 550, true],
  ["a Send button above the keyboard", "en-US", 930, 570, false],
  ["the top left", "en-US", 100, 100, false],
  ["the bottom right in Arabic", "ar-EG", 930, 930, true],
])("after Tapline's own paste, only a touch under the preview waits: %s", async (_, locale, x, y, waits) => {
  const { android, phone, msOf } = setUp();
  android.answers["persist.sys.locale"] = locale;
  android.answers.displays =
    "cur=1000x2000\nInsetsSource id=3 type=ime frame=[0,1200][1000,2000] visible=true";
  await after(phone.readState(signal));
  await after((await phone.prepareText("你好", signal))(signal));
  expect(await msOf(phone.takeOver(signal))).toBeLessThan(100);
  expect((await msOf(phone.untilTouchable({ x, y, within: coordinateSpace }, signal))) > 6000).toBe(waits);
});

test("the language is read again each time the phone is taken over", async () => {
  const { android, phone } = setUp();
  await after(phone.takeOver(signal));
  expect(phone.locale).toBe("en-US");
  await after(phone.handBack());
  android.answers["persist.sys.locale"] = "th-TH";
  await after(phone.takeOver(signal));
  expect(phone.locale).toBe("th-TH");
});

test("a password field stays one when its text is shown, and a field without suggestions is none", async () => {
  const { android, phone } = setUp();
  const isPassword = async (view: string, type: string) => {
    android.answers.input_method = `mServedView=a.Field{${view} VFED}
      mInputStarted=true
      mInputEditorInfo:
        inputType=0x${type} imeOptions=0x6`;
    return (await phone.readState(signal)).editor?.isPassword;
  };
  expect(await isPassword("a1", "81")).toBe(true);
  expect(await isPassword("b2", "91")).toBe(false);
  expect(await isPassword("a1", "80091")).toBe(true);
});

test("nothing is pasted after a Stop that came while the clipboard helper was starting again", async () => {
  const { android, clipKeeper, phone } = setUp();
  const send = await phone.prepareText("你好", signal);
  const stop = new AbortController();
  vi.spyOn(clipKeeper, "save").mockImplementationOnce(() => {
    stop.abort(new Error("stopped"));
    return Promise.resolve("empty");
  });
  await expect(send(stop.signal)).rejects.toThrow("stopped");
  await after(phone.handBack());
  expect(android).toMatchObject({ pasted: "", clipboard: null });
});
