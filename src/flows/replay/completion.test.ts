import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { clock } from "../../agent/testing/test-session.ts";
import { buttonNode, recordedTap, createStrictReplay } from "../testing/test-replay.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

type Bench = ReturnType<typeof createStrictReplay>;

const ending = async ({ toEnd, sent }: Bench) => {
  const { outcome, error } = await toEnd();
  return [outcome, error?.messageKey, sent().length];
};
const completed = (inputs: number) => ["completed", undefined, inputs];
const lower = (node: string) => node.replace("330][600,430", "1900][600,2000");
const field = (attributes: string) =>
  `<node class="android.widget.EditText" clickable="true" hint="Name" bounds="[0,600][1080,700]" ${attributes}/>`;
/** The inputs with these numbers, from 1, change nothing. */
function losing(setup: Bench, ...lost: number[]) {
  let count = 0;
  setup.hooks.onInput = () => lost.includes(++count) || setup.turnPage();
  return setup;
}

describe("a disabled control", () => {
  const label = '<node text="Go" bounds="[20,340][200,420]"/>';
  const disabled = `<node clickable="true" enabled="false" bounds="[0,330][600,430]">${label}</node>`;

  test.each([
    ["- tapOn: Go", disabled, ["failed", "replay.disabled", 0]],
    ["- longPressOn: Go", disabled, ["failed", "replay.disabled", 0]],
    ["- tapOn: { point: '10%,16%' }", disabled, ["failed", "replay.touchedDisabled", 1]],
    ["- tapOn: { text: Go, optional: true }", disabled, completed(0)],
    ["- assertVisible: Go", disabled, completed(0)],
    [
      "- tapOn: Go",
      `<node enabled="false" bounds="[0,0][1080,2400]">${buttonNode("Go")}</node>`,
      completed(1),
    ],
  ])("%s", async (source, nodes, expected) => {
    const setup = createStrictReplay(source);
    setup.hooks.nodes = nodes;
    expect(await ending(setup)).toEqual(expected);
  });

  test("is waited for", async () => {
    const setup = createStrictReplay("- tapOn: Go");
    setup.hooks.nodes = disabled;
    setTimeout(() => {
      setup.hooks.nodes = buttonNode("Go");
      setup.turnPage();
    }, 2500);
    expect(await ending(setup)).toEqual(completed(1));
  });
});

describe("an input that changes nothing", () => {
  const unseen = (inputs: number) => ["unknown", "replay.effectUnseen", inputs];

  test.each([
    ["- tapOn: Add", unseen(1)],
    ["- tapOn: Add\n- tapOn: Add", unseen(2)],
    ["- tapOn: Add\n- tapOn: Cart\n- tapOn: Add", unseen(3)],
    ["- tapOn: Add\n- inputText: tea", unseen(1)],
    ["- pressKey: Enter", unseen(1)],
    ["- tapOn: Add\n- assertVisible: Cart", completed(1)],
    ["- tapOn: { text: Add, optional: true }", completed(1)],
    ["- tapOn: Name", completed(1)],
    ["- scroll", completed(1)],
  ])("%j", async (source, expected) => {
    const setup = losing(createStrictReplay(source), 1);
    setup.hooks.nodes = buttonNode("Add") + lower(buttonNode("Cart")) + field('focused="true"');
    expect(await ending(setup)).toEqual(expected);
  });

  test("is confirmed by a page that comes late", async () => {
    const setup = losing(
      createStrictReplay("- tapOn: Add\n- tapOn: Cart", {
        settings: { optionalLimitMs: 0, findLimitMs: 20_000 },
      }),
      1,
    );
    setup.hooks.nodes = buttonNode("Add");
    setTimeout(() => {
      setup.hooks.nodes = buttonNode("Cart");
      setup.turnPage();
    }, 10_000);
    expect(await ending(setup)).toEqual(completed(2));
  });

  test("is confirmed by the end of the loop that tries it again", async () => {
    const setup = createStrictReplay(
      "- repeat:\n    while: { visible: Add }\n    commands: [{ tapOn: Add }]",
    );
    setup.hooks.nodes = buttonNode("Add");
    setup.hooks.onInput = () => {
      if (setup.sent().length < 2) return;
      setup.hooks.nodes = buttonNode("Added");
      setup.turnPage();
    };
    expect(await ending(setup)).toEqual(completed(2));
  });

  test("is still unconfirmed after a reload", async () => {
    const source = "- tapOn: Add\n- tapOn: Add";
    const first = losing(createStrictReplay(source), 1);
    first.hooks.nodes = buttonNode("Add");
    const { unconfirmed = null } = (await first.toEnd()).flow!;
    const resumed = createStrictReplay(source, { run: { done: [0], unconfirmed } });
    resumed.hooks.nodes = buttonNode("Add");
    expect(await ending(resumed)).toEqual(unseen(1));
  });

  test.each([
    ["a button, while a field has the focus", "Save", true, buttonNode("Save") + field('focused="true"')],
    ["a field that does not get the focus", "Name", false, field('focused="false"')],
  ])("fails a recorded tap on %s", async (_, text, changed, nodes) => {
    const { target } = recordedTap(text);
    const recordings = [recordedTap(text, { changed, target: { ...target!, control: null } })];
    const setup = losing(createStrictReplay(`- tapOn: ${text}`, { recordings }), 1);
    setup.hooks.nodes = nodes;
    expect(await ending(setup)).toEqual(["failed", "replay.noEffect", 1]);
  });
});

test.each([
  ["the last of two", "- tapOn: Add\n- tapOn: Add", 2],
  ["the first of two", "- tapOn: Add\n- tapOn: Add", 1],
  ["the last of a repeat", "- repeat: { times: 2, commands: [{ tapOn: Add }] }", 2],
  ["the last before a check that held anyway", "- tapOn: Add\n- tapOn: Add\n- assertVisible: Add", 2],
  ["the last of a runFlow", "- runFlow: { commands: [{ tapOn: Add }, { tapOn: Add }] }", 2],
])("an unplug during %s taps leaves the outcome unknown", async (_, source, cut) => {
  const setup = createStrictReplay(source);
  setup.hooks.nodes = buttonNode("Add");
  setup.hooks.onInput = () => {
    if (setup.sent().length === cut) {
      setup.unplug();
      setTimeout(setup.replug, 2000);
    } else setup.turnPage();
  };
  expect(await ending(setup)).toEqual(["unknown", "replay.unconfirmed", 2]);
});

describe("under the keyboard", () => {
  function covered(source: string, nodes = lower(buttonNode("Profile"))) {
    const setup = createStrictReplay(source);
    setup.state.keyboardBounds = [0, 1500, 1080, 2400];
    setup.hooks.nodes = nodes;
    return setup;
  }

  test.each(["tapOn: Profile", "assertVisible: Profile"])("%s fails", async (step) => {
    expect(await ending(covered(`- ${step}`))).toEqual(["failed", "replay.underKeyboard", 0]);
  });

  test("a tall field is tapped in the part that shows", async () => {
    const setup = covered("- tapOn: Name", field("").replace("600][1080,700", "1100][1080,2400"));
    await setup.toEnd();
    expect(setup.session.history.steps[0]?.touches).toMatchObject([{ y: 541 }]);
  });
});

test("a recorded control with no words is left to the approval check", async () => {
  const { target } = recordedTap("Go");
  const setup = createStrictReplay("- tapOn: Go", {
    recordings: [
      recordedTap("Go", { target: { ...target!, control: { label: null, bounds: [0, 330, 600, 430] } } }),
    ],
  });
  expect(await ending(setup)).toEqual(["failed", "replay.noTree", 0]);
});

test("a recorded control whose words have since been learnt still asks", async () => {
  const setup = createStrictReplay("- tapOn: Delete", { recordings: [recordedTap("Delete")] });
  setup.hooks.nodes = buttonNode("Delete");
  await setup.toEnd();
  expect(setup.questions).toMatchObject([{ classes: ["delete"] }]);
});

describe("scrollUntilVisible", () => {
  function list(length: number) {
    const setup = createStrictReplay("- scrollUntilVisible: { element: Row 15 }");
    const phone = setup.connected();
    const read = phone.tree.read.bind(phone.tree);
    phone.tree.read = (activity, signal) => clock.sleep(2200, signal).then(() => read(activity, signal));
    setup.hooks.nodes = buttonNode("Row 0");
    setup.hooks.onInput = () => {
      if (setup.sent().length > length) return;
      setup.hooks.nodes = buttonNode(`Row ${setup.sent().length}`);
      setup.turnPage();
    };
    return setup;
  }

  test("gets as far with slow dumps as with fast ones", async () => {
    expect(await ending(list(100))).toEqual(completed(15));
  });

  test("tries the end of the list only now and then, and gives up", async () => {
    expect(await ending(list(3))).toEqual(["failed", "replay.notFound", 6]);
  });
});

test.each([
  [{}, "Total", "confirmed", "verdict.screenshot"],
  [{ screenshots: "none" }, "Total", "unknown", "verdict.screenshotsOff"],
  [{}, "PIN 4821", "unknown", "verdict.screenshotWithheld"],
] as const)(
  "takeScreenshot with %j, on “%s”, says whether it kept one",
  async (settings, text, status, messageKey) => {
    const setup = createStrictReplay("- takeScreenshot: total", {
      settings,
      secrets: { PIN: "4821" },
    });
    setup.hooks.nodes = buttonNode(text);
    await setup.toEnd();
    expect(setup.session.history.steps).toMatchObject([{ verdict: { status, messageKey } }]);
  },
);

test("the summary does not say that a step ran which was passed over", async () => {
  const setup = createStrictReplay("- tapOn: { text: Skip, optional: true }");
  setup.hooks.nodes = buttonNode("Go");
  expect((await setup.toEnd()).summary).toContain("passed over: 1");
});

test.each([
  ["PASSWORD", "", true],
  ["BANK_PWD", "", true],
  ["KEY", ", passwordField: true", true],
  ["PASSPORT", "", false],
  ["PASSWORD", ", passwordField: false", false],
])("the secret %s%s is kept out of a plain field: %s", async (name, option, forPassword) => {
  const setup = createStrictReplay(`secrets: [${name}]\n---\n- inputText: { text: "\${${name}}"${option} }`, {
    secrets: { [name]: "hunter2" },
  });
  setup.hooks.nodes = field('focused="true" text="hunter2"');
  const { error } = await setup.toEnd();
  expect([error?.code, setup.sent()]).toEqual(forPassword ? ["flow_mismatch", []] : [undefined, ["text"]]);
});
