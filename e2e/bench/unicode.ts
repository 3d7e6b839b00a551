import { callBaseline } from "./baseline.ts";
import { typicalPhone } from "./profile.ts";
import type { Stage, StagedPhone } from "./stage.ts";
import { median } from "./statistics.ts";
import { now } from "./timed-model.ts";

const text = "明天下午三点在图书馆二楼开会请带上笔记本";
const rounds = 2;

/** Both sides type 20 Chinese characters into a field that has the focus. */
export async function measureUnicode(stage: Stage): Promise<Record<string, number>> {
  await stage.inject("baseline.ts");
  const phone = await stage.connect({ ...typicalPhone, adbKeyboard: "enabled" });
  const [theirs, held, readBack]: [number[], number[], number[]] = [[], [], []];
  const session = await stage.script.openSession(phone.deviceId);
  await session.act({ action: "open_app", app: "com.example.lab" });
  for (const label of ["Form", "Story"])
    await session.act({ action: "tap", ...(await phone.pointOf(label)) });
  await session.close();

  for (let round = 0; round < rounds; round++) {
    const ours = await typeWithTapline(stage, phone, text.repeat(round ? 2 : 1));
    held.push(ours.heldMs);
    readBack.push(ours.readBackMs);
    // It clears the field first.
    theirs.push(await callBaseline(stage, phone, "type", text));
    if ((await phone.control.state()).focusedText !== text)
      throw new Error("The baseline's text did not arrive.");
  }
  return {
    unicodeSpeedup: median(theirs) / median(held),
    unicodeMs: median(held),
    unicodeWithReadBackMs: median(readBack),
    baselineUnicodeMs: median(theirs),
  };
}

async function typeWithTapline(
  stage: Stage,
  phone: StagedPhone,
  expected: string,
): Promise<{ heldMs: number; readBackMs: number }> {
  const session = await stage.script.openSession(phone.deviceId);
  // The tree is in, as it is after a model's 2.5 s.
  await session.observe({ elements: true });
  const held = phone.worker.evaluate(async (wanted) => {
    const demoPhone = Reflect.get(self, "demoPhone") as { state(): { focusedText: string } };
    while (demoPhone.state().focusedText !== wanted) await new Promise((resolve) => setTimeout(resolve));
    return performance.timeOrigin + performance.now();
  }, expected);
  const startedAt = now();
  const { textCheck, message } = await session.act({ action: "type", text });
  const readBackMs = now() - startedAt;
  if (textCheck !== "matches") throw new Error(`The text was not read back: ${message}`);
  const heldMs = (await held) - startedAt;
  await session.close();
  return { heldMs, readBackMs };
}
