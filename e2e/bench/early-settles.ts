import { setTimeout as sleep } from "node:timers/promises";
import type { Action } from "../../src/core/actions.ts";
import type { Bench, Figures } from "./part.ts";
import { at900, typicalPhone, withSuffix, type Column } from "./profile.ts";
import { limits, Stage, type StagedPhone } from "./stage.ts";

const longestGapMs = 600;
const counts = { latePages: 34, splashes: 17, flings: 49, formRounds: 8 };
const back = { action: "key", key: "back" } as const;

const courses = { latePages: visitLatePages, flings: flingList, controls: useControls };
export const settlingRowNames = Object.keys(courses);

/** A script acts the moment that each step returns, and the phone counts what reaches an unfinished screen. */
export async function measureEarlySettles(bench: Bench): Promise<Figures> {
  // A slow reader would only hold the inputs back.
  const counted = bench.choice.columns
    .filter((column) => column !== at900)
    .map((column) =>
      Stage.using(bench, async (stage) => {
        const script = await HastyScript.on(stage, column);
        for (const [name, course] of Object.entries(courses))
          if (bench.choice.hasRow(name)) await course(script);
        const { earlyInputs } = await script.phone.control.timing();
        const figures = {
          earlySettles: earlyInputs + script.misplacedTexts,
          earlySettlesCaughtByGuard: script.caughtByGuard,
        };
        return Object.entries(withSuffix(column, figures));
      }),
    );
  return Object.fromEntries((await Promise.all(counted)).flat());
}

type Session = Awaited<ReturnType<Stage["script"]["openSession"]>>;

class HastyScript {
  caughtByGuard = 0;
  misplacedTexts = 0;
  readonly phone: StagedPhone;
  readonly session: Session;
  readonly #stage: Stage;

  private constructor(stage: Stage, phone: StagedPhone, session: Session) {
    this.#stage = stage;
    this.phone = phone;
    this.session = session;
  }

  /** Nothing but settling may hold an action back: no model thinks, and the reader and the dump answer at once. */
  static async on(stage: Stage, column: Column): Promise<HastyScript> {
    const phone = await stage.connect({
      ...column.phone,
      treeReadMs: 0,
      commandDelaysMs: { ...typicalPhone.commandDelaysMs, uiautomator: 0 },
    });
    await phone.control.open("com.example.lab");
    return new HastyScript(stage, phone, await stage.script.openSession(phone.deviceId, limits));
  }

  /** Tells whether the guard let it through. */
  async attempt(action: Action): Promise<boolean> {
    const { session } = this;
    const { sessionId, observation } = session;
    const { observationId } = observation;
    const result = await this.#stage.script.send("act", { sessionId, observationId, action });
    if (result.ok) session.observation = (result.value as { observation: typeof observation }).observation;
    else if (result.error.code === "screen_changed") this.caughtByGuard++;
    else throw new Error(result.error.message);
    if (!result.ok) await session.observe();
    return result.ok;
  }

  async insist(action: Action): Promise<void> {
    if (!(await this.attempt(action))) await this.session.act(action);
  }

  async tapOn(label: string): Promise<Action> {
    return { action: "tap", ...(await this.phone.pointOf(label)) };
  }
}

async function visitLatePages(script: HastyScript): Promise<void> {
  const { session, phone } = script;
  const isAtMenu = (): boolean => session.observation.activity?.endsWith(".LabActivity") === true;
  const visit = async (row: string): Promise<void> => {
    await script.insist(await script.tapOn(row));
    await script.attempt(back);
    if (isAtMenu()) return;
    // An early Back has left the app, or a refused one has left the page open.
    await sleep(2000);
    await phone.control.open("com.example.lab");
    await session.observe();
    if (!isAtMenu()) await session.act(back);
  };
  // In a mixed order, since going to and fro between two screens is refused.
  for (let late = 0; late < counts.latePages; late++) {
    await phone.control.configure({ lateGapMs: Math.round((longestGapMs * late) / (counts.latePages - 1)) });
    await visit("Late page");
    if ((late + 1) % (counts.latePages / counts.splashes) === 0) await visit("Splash");
  }
}

/** Two down for one up, at changing speeds, so that none runs into the list's end. */
async function flingList(script: HastyScript): Promise<void> {
  await script.insist(await script.tapOn("Long list"));
  for (let index = 0; index < counts.flings; index++) {
    const [y1, y2] = index % 3 === 2 ? [480, 700] : [700, 480];
    await script.attempt({ action: "swipe", x1: 500, y1, x2: 500, y2, duration: 100 + (index % 4) * 30 });
  }
  await script.attempt(back);
}

/** These steps may end as soon as the tree shows their effect. Chinese text is pasted, which the app does late. */
async function useControls(script: HastyScript): Promise<void> {
  const { control } = script.phone;
  await control.open("lab:feed");
  await sleep(2 * typicalPhone.transitionMs);
  await script.session.observe();
  const flip = await script.tapOn("Captions");
  const [focusName, focusStory] = [await script.tapOn("Name"), await script.tapOn("Story")];
  const type = (text: string): Action => ({ action: "type", text, replace: true });
  for (let round = 0; round < counts.formRounds; round++) {
    const texts = [`Ada ${round}`, `图书馆 ${round}`];
    const [name = "", story = ""] = round % 2 ? texts.toReversed() : texts;
    for (const action of [flip, focusName, type(name), focusStory, type(story), flip, back])
      await script.insist(action);
    // Text that was still on its way at the next tap has gone to the other field.
    const { fields, captions } = (await control.state()).lab;
    script.misplacedTexts += Number(fields.name !== name) + Number(fields.story !== story);
    if (captions) throw new Error("A tap on the switch was lost.");
  }
}
