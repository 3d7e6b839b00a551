import type { Page, Worker } from "@playwright/test";
import type { Profile } from "../../src/demo/profile.ts";
import type { CommandValue } from "../../src/engine/api.ts";
import { bundle } from "../phone-server/bundle.ts";
import { reachDemoPhone, type DemoPhone } from "../support/demo-phone.ts";
import { scriptOn, type Script } from "../support/script.ts";
import { startStandInModel, type StandInModel } from "../support/stand-in-model.ts";
import type { Bench } from "./part.ts";
import { proveReader } from "./prove-reader.ts";
import { play, type Conversation, type Part } from "./timed-model.ts";

export type StagedPhone = DemoPhone & { deviceId: string };

/** No budget ends a run, and no one is there to answer a question. The guard, approvals and verification are as ever. */
export const limits = { maxSteps: 1000, maxOperations: 1000, approvalWaitMs: 1000 };

/** The production build in a context of its own, with a stand-in model. */
export class Stage {
  readonly page: Page;
  readonly script: Script;
  readonly model: StandInModel;

  private constructor(page: Page, model: StandInModel) {
    this.page = page;
    this.script = scriptOn(page);
    this.model = model;
  }

  static async using<Value>(
    { browser, appUrl }: Bench,
    work: (stage: Stage) => Promise<Value>,
  ): Promise<Value> {
    const context = await browser.newContext({ viewport: { width: 1280, height: 860 }, locale: "en-US" });
    const model = await startStandInModel();
    try {
      const stage = new Stage(await context.newPage(), model);
      await stage.page.goto(appUrl);
      await stage.script.call("devices", {});
      return await work(stage);
    } finally {
      await Promise.all([context.close(), model.close()]);
    }
  }

  get engine(): Worker {
    const engine = this.page.workers().find((worker) => worker.url().includes("/engine-"));
    if (!engine) throw new Error("The page has no engine worker.");
    return engine;
  }

  /** The stand-in, as `run_task` and `run_flow` take it. */
  get endpoint(): { protocol: "chat"; baseUrl: string; model: string } {
    return { protocol: "chat", baseUrl: this.model.baseUrl, model: "stand-in" };
  }

  /** Keeps the database. The demo phones start afresh. */
  async reload(): Promise<void> {
    await this.page.goto(new URL(".", this.page.url()).href);
  }

  /** Runs a module of in-worker/ beside the engine. It is built like the engine, since globals are slow to read. */
  async inject(name: string): Promise<void> {
    const code = await bundle(`../bench/in-worker/${name}`, { minify: true });
    await this.engine.evaluate(`(() => { "use strict"; ${code} })()`);
  }

  /** Connects a demo phone on which the tree reader has proved itself, or is known to fail. */
  async connect(profile: Partial<Profile>, number = 1): Promise<StagedPhone> {
    const phone = await this.connectUnproved(profile, number);
    await proveReader(this.script, phone.deviceId, profile);
    return phone;
  }

  /** Connects a demo phone, set up as given before Tapline meets it. */
  async connectUnproved(profile: Partial<Profile>, number = 1): Promise<StagedPhone> {
    const { deviceId } = await this.script.call("connect", { kind: "demo", number });
    const phone = await reachDemoPhone(this.page, number);
    await this.script.call("disconnect", { deviceId });
    await phone.control.configure(profile);
    await this.script.call("connect", { kind: "demo", number });
    return { ...phone, deviceId };
  }

  /** Throws unless every move was taken, since a run that ended early would only look fast. */
  async run(phone: StagedPhone, part: Part): Promise<Conversation & CommandValue<"run_task">> {
    const conversation = play(this.model, phone, part);
    const result = await this.script.call("run_task", {
      deviceIds: [phone.deviceId],
      task: "Look through the phone",
      model: this.endpoint,
      limits,
    });
    const refusal = result.steps.find(({ error }) => error)?.error;
    if (refusal) throw new Error(`A step was refused: ${refusal.message}`);
    if (conversation.used.length < part.moves.length)
      throw new Error(
        `A run ended after ${conversation.used.length} of ${part.moves.length} moves: ${result.summary}`,
      );
    return { ...conversation, ...result };
  }
}

/** Throws if a phone with a working reader fell back to a dump, since the time would belong to another column. */
export async function withoutFallback<Value>(
  { control }: StagedPhone,
  work: () => Promise<Value>,
): Promise<Value> {
  if ((await control.profile()).treeReader === "fatal") return work();
  const dumps = async (): Promise<number> =>
    (await control.commandLog()).filter(([program]) => program === "uiautomator").length;
  const before = await dumps();
  const value = await work();
  if ((await dumps()) > before) throw new Error("The tree reader fell back to a dump.");
  return value;
}
