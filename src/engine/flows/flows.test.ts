import { describe, expect, test, vi } from "vitest";
import { page } from "../../agent/testing/test-session.ts";
import { textsIn } from "../../agent/testing/texts.ts";
import type { FlowGrants } from "../../core/records/flow-records.ts";
import type { StepRecord } from "../../core/records/records.ts";
import { keyOf } from "../../flows/recordings.ts";
import { buttonNode, recordedTap } from "../../flows/testing/test-replay.ts";
import { pictureOwner } from "../../store/flow-store.ts";
import { createTestEngine } from "../testing/test-engine.ts";

const deviceId = "usb:A";
const granting = (...classes: FlowGrants["classes"]) => ({ classes, permissions: [] });

async function withFlow(source: string) {
  const parts = createTestEngine({ [deviceId]: "Pixel/A/1" });
  const { flowId } = await parts.person("save_flow", { source });
  const stored = async () => (await parts.store.flows.get(flowId))!;
  return { ...parts, flowId, stored };
}

describe("two tabs", () => {
  const source = "name: Jot\n---\n- back\n";

  test("cannot both save over one revision, and the second keeps its text as a new flow", async () => {
    const { person, flowId, stored } = await withFlow(source);
    const texts = [`${source}- scroll\n`, `${source}- hideKeyboard\n`];
    const saves = await Promise.allSettled(
      texts.map((text) => person("save_flow", { flowId, revision: 1, source: text })),
    );
    expect(saves).toMatchObject([{ status: "fulfilled" }, { reason: { key: "flow.overtaken" } }]);
    expect(await stored()).toMatchObject({ source: texts[0], revision: 2 });

    const copy = await person("get_flow", await person("copy_flow", { flowId, source: texts[1]! }));
    expect(copy.source).toBe(texts[1]!.replace("Jot", "Jot 2"));
  });

  test("cannot make two flows of one name", async () => {
    const { person } = await withFlow(source);
    const other = source.replace("Jot", "Other");
    await Promise.allSettled([1, 2].map(() => person("save_flow", { source: other })));
    expect((await person("list_flows", {})).map(({ name }) => name)).toEqual(["Jot", "Other"]);
  });

  test("do not bring back a deleted flow", async () => {
    const { person, flowId } = await withFlow(source);
    await Promise.allSettled([
      person("save_flow", { flowId, revision: 1, source }),
      person("set_flow_grants", { flowId, grants: granting("send") }),
      person("delete_flow", { flowId }),
    ]);
    expect(await person("list_flows", {})).toEqual([]);
  });

  test("keep each other's steps and grants, and a grant that was taken back stays so", async () => {
    const { person, flowId, stored } = await withFlow(source);
    await person("set_flow_grants", { flowId, grants: granting("send") });
    const seen = granting("send");
    await Promise.all([
      person("save_flow", { flowId, revision: 1, source: `${source}- scroll\n` }),
      person("set_flow_grants", { flowId, seen, grants: granting() }),
      person("set_flow_grants", { flowId, seen, grants: granting("send", "like") }),
    ]);
    expect(await stored()).toMatchObject({ source: `${source}- scroll\n`, grants: granting("like") });
  });
});

describe("a recorded flow's parameter", () => {
  const source = "name: Note pin4711\nenv:\n  TITLE: pin4711\n---\n- inputText: ${TITLE}\n- tapOn: Save\n";

  async function recorded() {
    const parts = await withFlow(source);
    const { store, flowId, stored } = parts;
    const typing = recordedTap("", {
      key: keyOf({ command: "inputText", text: "${TITLE}" }),
      target: null,
      leftOnlyText: true,
    });
    const saving = recordedTap("Save", { classes: ["send"] });
    saving.target!.control!.label = "Save pin4711";
    await store.flows.put({ ...(await stored()), recordings: [typing, saving] }, [
      { observationId: "before", sessionId: pictureOwner(flowId), image: new Blob() },
    ]);
    return parts;
  }

  test.each([
    ["in its YAML", source.replace("env:\n  TITLE: pin4711", "secrets: [TITLE]"), "TITLE"],
    [
      "under a new name",
      source.replace("env:\n  TITLE: pin4711", "secrets: [PIN]").replace("TITLE", "PIN"),
      "PIN",
    ],
  ])(
    "that is made secret %s leaves its value only in the sessions that are named",
    async (_, edited, name) => {
      const { person, script, open, store, flowId, stored } = await recorded();
      const sessionIds = [];
      for (const text of ["pin4711", "milk"]) {
        const { sessionId } = await open(deviceId);
        await store.saveStep({ sessionId, index: 1, action: { action: "type", text } } as StepRecord, null);
        await script("close_session", { sessionId, outcome: "cancelled", summary: "Done." });
        sessionIds.push(sessionId);
      }
      const { madeSecret } = await person("save_flow", { flowId, revision: 1, source: edited });
      expect(madeSecret).toMatchObject({ names: [name], sessions: [{ sessionId: sessionIds[0] }] });

      const file = await person("export_flow", { flowId });
      expect(textsIn([await stored(), file])).not.toContain("4711");
      expect(file.fileName).toBe("Note •••.yaml");
      expect((await stored()).recordings).toMatchObject([
        { target: null },
        { classes: ["send"], target: { patch: null } },
      ]);
      expect(await store.screenshot("before")).toBeUndefined();
    },
  );

  test("keeps its recordings when it is renamed, and its pictures when a secret is added", async () => {
    const { person, store, flowId, stored } = await recorded();
    await person("save_flow", { flowId, revision: 1, source: source.replaceAll("TITLE", "WORDS") });
    await person("save_flow", { flowId, revision: 2, source: `secrets: [PIN]\n${(await stored()).source}` });
    expect((await stored()).recordings[0]).toMatchObject({
      key: expect.stringContaining("${WORDS}"),
      leftOnlyText: true,
    });
    expect(await store.screenshot("before")).toBeDefined();
  });
});

describe("a grant that is taken back", () => {
  const source = "name: Send\n---\n- askPerson: Look\n- tapOn: Send\n";
  const limits = { settleLimitMs: 0, quietMs: 100, patientMs: 150, latePageMs: 0 };

  test.each([
    ["during a pause", false, [], "unanswered"],
    ["before a reload", true, [], "unanswered"],
    ["and also allowed for the run", false, ["send"], "granted"],
  ] as const)("%s", async (_, reloads, allow, answer) => {
    const { person, store, phones, flowId } = await withFlow(source);
    const { hooks, show } = phones[deviceId];
    hooks.nodes = buttonNode("Send");
    hooks.onInput = () => void setTimeout(() => show(page(1)), 20);
    await person("set_flow_grants", { flowId, grants: granting("send") });
    await store.updatePreference("settings", () => ({ approvalWaitMs: 1 }));
    const running = person("run_flow", { deviceIds: [deviceId], flow: flowId, limits, allow: [...allow] });
    const session = await vi.waitUntil(async () => (await store.sessions()).at(0));
    const { sessionId } = session;
    await vi.waitUntil(async () => (await person("get_session", { sessionId })).status === "paused");
    if (reloads) {
      const paused = (await store.session(sessionId))!;
      await person("cancel", { sessionId });
      await running;
      await store.saveSession(paused);
      await vi.waitUntil(async () => (await person("get_session", { sessionId })).status === "interrupted");
    }

    await person("set_flow_grants", { flowId, grants: granting() });
    await person("resume", { sessionId });
    await vi.waitUntil(async () => (await store.session(sessionId))?.outcome, { timeout: 4000 });
    expect((await store.steps(sessionId)).at(-1)?.clearances).toMatchObject([{ classes: ["send"], answer }]);
  });
});

test("a copy in which a parameter is made secret holds its value nowhere", async () => {
  const steps = "---\n- inputText: ${TITLE}\n";
  const { person, flowId } = await withFlow(`name: Note pin4711\nenv:\n  TITLE: pin4711\n${steps}`);
  const copy = await person("copy_flow", {
    flowId,
    source: `name: Note pin4711\nsecrets: [TITLE]\n${steps}`,
  });
  const { name, source } = await person("get_flow", copy);
  expect(`${name} ${source}`).not.toContain("4711");
});
