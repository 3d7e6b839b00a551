import { setTimeout as sleep } from "node:timers/promises";
import type { Located } from "../../../src/demo/control.ts";
import type { InputRecord } from "../../../src/demo/input/input-dispatcher.ts";
import type { ServedPhone } from "../../phone-server/serve.ts";
import type { Contender } from "./contender.ts";
import { brightnessGrid, shows } from "./pictures.ts";

const row = "Network & internet";
const onlyOnItsPage = "Airplane mode";
/** The way back has ended, and its last frames have arrived. */
const restMs = 1000;

export interface Round {
  screenshotMs: number;
  tapAndScreenshotMs: number;
  /** The phone got one touch, and is on the new page. */
  landed: boolean;
  firstShowsStart: boolean;
  secondShowsFinishedPage: boolean;
}

/** The same job for everyone: from Settings' still main page, a tap on the row that opens another. */
export async function layCourse(phone: ServedPhone, screencap: () => Promise<Buffer>) {
  const locate = async (label: string) => (await phone.control("locate", label)) as Located | null;
  const touches = async () =>
    ((await phone.control("inputLog")) as InputRecord[]).filter(({ type }) => type === "down").length;
  async function backToStart(): Promise<void> {
    await phone.control("open", "android.settings.SETTINGS");
    await sleep(restMs);
  }

  await backToStart();
  const startPage = brightnessGrid(await screencap());
  const target = await locate(row);
  if (!target) throw new Error(`Settings has no row "${row}".`);
  await phone.control("touch", target.x, target.y);
  await sleep(restMs);
  const finishedPage = brightnessGrid(await screencap());

  // Every round begins and ends on the new page, so nobody has seen the start page, or read its tree, beforehand.
  return async (contender: Contender): Promise<Round> => {
    await backToStart();
    const touchesBefore = await touches();
    const { before, after, ...times } = await contender.attempt(target);
    return {
      ...times,
      landed: (await touches()) === touchesBefore + 1 && (await locate(onlyOnItsPage)) !== null,
      firstShowsStart: shows(before, startPage),
      secondShowsFinishedPage: shows(after, finishedPage),
    };
  };
}
