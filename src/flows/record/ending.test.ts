import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { after, createTestSession, clock, page } from "../../agent/testing/test-session.ts";
import { memoryLinkCatalog } from "../../agent/testing/link-catalog.ts";
import { Session } from "../../agent/session/session.ts";
import type { Action } from "../../core/actions.ts";
import type { RecordedInputs } from "../../core/records/recorded-input.ts";
import { writeFlow, writeSteps } from "../file/write.ts";
import { fromFlowFile, toFlowFile } from "../file/portable.ts";
import { buttonNode, createTestReplay } from "../testing/test-replay.ts";
import { recordFlow } from "./recorder.ts";
import { SessionRecorder } from "./session-recorder.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const field = (text: string) =>
  `<node class="android.widget.EditText" focused="true" hint="Title" text="${text}" bounds="[0,600][1080,700]"/>`;
const rows = (...titles: string[]) =>
  `<node class="android.widget.ListView" bounds="[0,800][1080,2000]">${titles.map((title) => `<node text="${title}" bounds="[0,800][1080,900]"/>`).join("")}</node>`;
const toggle = (checked: boolean) =>
  `<node class="android.widget.Switch" clickable="true" checkable="true" checked="${checked}" text="Dark" bounds="[0,330][600,430]"/>`;
const tap = { action: "tap", x: 130, y: 160 } as const;

/** The phone shows the first screen, and the next after each input. */
function showInTurn({ hooks, show }: ReturnType<typeof createTestSession>, screens: string[]) {
  let at = 0;
  hooks.nodes = screens[0];
  hooks.onInput = () => {
    hooks.nodes = screens[++at];
    setTimeout(() => show(page(at)), 50);
  };
}

/** A session's flow, without its launch. */
async function record(
  actions: Action[],
  screens: string[],
  keyboardBounds: [number, number, number, number] | null = null,
) {
  const phone = createTestSession();
  showInTurn(phone, screens);
  phone.state.keyboardBounds = keyboardBounds;
  const recordedInputs = new Map<number, RecordedInputs>();
  const recorder = new SessionRecorder((): Session => session, clock);
  const session = new Session({
    record: phone.session.record,
    earlierSteps: [],
    phones: [{ deviceId: "d", phone: phone.connected, approver: () => Promise.resolve("approved") }],
    journal: {
      saveSession: () => Promise.resolve(),
      saveStep({ sessionId, index }, _, own) {
        if (own.length > 0) recordedInputs.set(index, { sessionId, index, marks: [...own] });
        return Promise.resolve();
      },
      redact: () => Promise.resolve(),
    },
    links: memoryLinkCatalog(),
    recordInput: (input) => recorder.record(input),
    clock,
  });
  await after(session.observe());
  for (const action of actions)
    await after(session.act({ action, observationId: session.snapshot!.facts.observationId }));
  await after(recorder.recordEnding());
  const flow = recordFlow(session.history.steps, [...recordedInputs.values()], session.record);
  const steps = flow.steps.slice(1);
  // By way of a file, which must keep every check.
  const { source, recordings } = fromFlowFile(
    toFlowFile(writeFlow({ ...flow, name: null, steps }), flow.recordings),
  );
  async function replay(shown: string[], params = {}) {
    const again = createTestReplay(source, { recordings, params });
    showInTurn(again, shown);
    const { outcome, error } = await again.toEnd();
    return error?.messageKey ?? outcome;
  }
  return { yaml: writeSteps(steps).trim().split("\n"), replay };
}

describe("a note that is typed and saved", () => {
  const editor = (text: string) => buttonNode("Save") + field(text);
  const list = (...titles: string[]) => buttonNode("New note") + rows(...titles);
  const note = (text: string) =>
    record([{ action: "type", text }, tap], [editor(""), editor(text), list(text, "Plants")]);

  test("ends by checking the page and the value, also if it is called as the button", async () => {
    expect((await note("save")).yaml).toEqual([
      "- inputText: ${TITLE}",
      "- tapOn: Save",
      "- assertVisible: New note",
      "- assertVisible: ${TITLE}",
    ]);
  });

  test.each([
    ["the list shows it", list("Figs"), "completed"],
    ["the list lacks it", list("Plants"), "replay.endDiffers"],
    ["the editor shows an error", `${editor("Figs")}<node text="No room"/>`, "replay.endDiffers"],
  ])("with another title, when %s", async (_, end, expected) => {
    const { replay } = await note("Milk");
    expect(await replay([editor(""), editor("Figs"), end], { TITLE: "Figs" })).toBe(expected);
  });

  test("stops before Save if the field held other text", async () => {
    const { replay } = await note("Ada");
    expect(await replay([editor("Ada"), editor("AdaAda"), list("AdaAda")])).toBe("replay.fieldDiffers");
  });
});

test("text that was added to other text in the recording may be so again", async () => {
  const { replay } = await record([{ action: "type", text: "Ada" }], [field("Dear "), field("Dear Ada")]);
  expect(await replay([field("Hello "), field("Hello Ada")])).toBe("completed");
});

test("a message that is still in its field has not been sent", async () => {
  const chat = (draft: string, ...sent: string[]) => buttonNode("Send") + field(draft) + rows(...sent);
  const { replay } = await record(
    [{ action: "type", text: "Hi" }, tap],
    [chat(""), chat("Hi"), chat("", "Hi")],
  );
  expect(await replay([chat(""), chat("Hi"), chat("", "Hi")])).toBe("completed");
  expect(await replay([chat(""), chat("Hi"), chat("Hi")])).toBe("replay.endDiffers");
});

test("a switch that springs back is not as it was left", async () => {
  const { replay } = await record([tap], [toggle(false), toggle(true)]);
  expect(await replay([toggle(false), toggle(true)])).toBe("completed");
  expect(await replay([toggle(false), toggle(false)])).toBe("replay.switchDiffers");
});

test("words with a number in them, and a list's rows, are not checked", async () => {
  const { yaml } = await record([tap], [buttonNode("Open"), buttonNode("3 new") + rows("Mum")]);
  expect(yaml).toEqual(["- tapOn: Open"]);
});

test("a tap on the keyboard is not recorded as the control beneath it", async () => {
  const { yaml } = await record([tap], [buttonNode("Profile"), buttonNode("Profile")], [0, 300, 1080, 2400]);
  expect(yaml).toEqual(["- tapOn:", "    point: 13%,16%"]);
});
