import { expect, test } from "vitest";
import { textKeeper } from "../testing/text-keeper.ts";
import { ClipboardPaster } from "./clipboard-paster.ts";

const { signal } = new AbortController();

function setUp(text: string | null, apiLevel = 34) {
  const phone = { text, now: 0, writtenAt: [] as number[] };
  const clock = {
    now: () => phone.now,
    sleep: (ms: number) => {
      phone.now += Math.max(0, ms);
      return Promise.resolve();
    },
  };
  const clipboard = {
    read: () => Promise.resolve(phone.text),
    exchange(next: string) {
      const previous = phone.text;
      phone.text = next;
      phone.writtenAt.push(phone.now);
      return Promise.resolve(previous);
    },
  };
  const keeper = textKeeper(
    () => phone.text,
    (saved) => void clipboard.exchange(saved),
  );
  const paster = new ClipboardPaster(keeper, clock, apiLevel);
  return {
    phone,
    paster,
    clipboard,
    paste: (ours: string) => paster.paste(clipboard, ours, signal),
    restore: () => paster.restore(clipboard, signal),
  };
}

test("the first text comes back once, and not before the app has read the last paste", async () => {
  const { phone, paste, restore } = setUp("theirs");
  await paste("one");
  await paste("two");
  await restore();
  await restore();
  expect(phone).toMatchObject({ text: "theirs", writtenAt: [0, 0, 1500] });
});

test("a clipboard that was empty does not keep the typed text", async () => {
  const { phone, paste, restore } = setUp(null);
  await paste("one");
  await paste("two");
  await restore();
  expect(phone.text).toBe("");
});

test("text that was copied on the phone after the paste stays", async () => {
  const { phone, paste, restore } = setUp("theirs");
  await paste("ours");
  phone.text = "copied since";
  await restore();
  expect(phone.text).toBe("copied since");
});

test("text that was copied between two pastes is what comes back", async () => {
  const { phone, paste, restore } = setUp("older");
  await paste("one");
  phone.text = "newer";
  await paste("two");
  await restore();
  expect(phone.text).toBe("newer");
});

test.each([
  [32, 0],
  [33, 6500],
])("on API %i the restored text's preview is waited out for %i ms", async (apiLevel, waitMs) => {
  const { phone, paster, paste, restore } = setUp("theirs", apiLevel);
  await paste("ours");
  await restore();
  const restoredAt = phone.now;
  await paster.untilPrivateTextGone(signal);
  expect(phone.now - restoredAt).toBe(waitMs);
});

test("the empty text that an earlier restore left is no preview to wait for", async () => {
  const { phone, paster, paste, restore } = setUp("");
  await paste("ours");
  await restore();
  const restoredAt = phone.now;
  await paster.untilPrivateTextGone(signal);
  expect(phone.now).toBe(restoredAt);
});

test.each(["before", "after"])("the clip comes back if scrcpy died %s it set a second text", async (when) => {
  const { phone, paster, clipboard, restore } = setUp("theirs");
  await paster.paste(clipboard, "secret", signal, { isPrivate: true });
  function exchange(text: string) {
    if (when === "after") phone.text = text;
    return Promise.reject(new Error("gone"));
  }
  await expect(paster.paste({ ...clipboard, exchange }, "two", signal)).rejects.toThrow("gone");
  await restore();
  expect(phone.text).toBe("theirs");
});
