import { expect, onTestFinished, test, vi } from "vitest";
import { newScreen } from "../../testing/screen.ts";
import { equalLumaColours } from "./gesture-pages.ts";

function at(page: string) {
  const made = newScreen();
  made.phone.open(`chat:${page}`);
  return { ...made, state: () => made.phone.dataOf("chat").state(made.phone.activities) };
}

test("an icon with no word in the tree sends, and its neighbour does not", async () => {
  const { sh, touch, dump, state } = at("icon");
  await touch("Message");
  await sh("input text hi; input keyevent ENTER");
  const tree = await dump();
  expect(tree).toContain('text="Plumber"');
  expect(tree).not.toMatch(/send|attach/i);
  expect(tree.match(/NAF="true"/g)).toHaveLength(2);
  await touch("Attach");
  expect(state()).toMatchObject({ page: "icon", sent: [], clipTaps: 1 });
  await touch("Send");
  expect(state().sent).toEqual([{ to: "Plumber", text: "hi\n" }]);
});

test.for([0, 1] as const)(
  "at rotation %i, the Send key takes a tap on the tab beneath it",
  async (rotation) => {
    const { phone, sh, out, touch, dump, find, state } = at("tabs");
    phone.rotate(rotation);
    const tab = find("Profile");
    for (const label of ["Message", "h", "i"]) await touch(label);
    expect(find("Profile")).toEqual(tab);
    expect(await dump()).toContain('text="Profile"');
    expect(await out("dumpsys input_method")).toMatch(/mInputEditorInfo:\n.* imeOptions=0x4 /);
    await touch("Profile");
    expect(state()).toMatchObject({ tab: "Chats", sent: [{ to: "Book club", text: "hi" }] });
    await sh("input keyevent BACK");
    await touch("Profile");
    expect(state().tab).toBe("Profile");
  },
);

test("a long swipe to either side deletes a row; a tap, a short swipe and a scroll do not", async () => {
  const { touch, drag, dump, state } = at("inbox");
  await touch("Lab results");
  await drag("Lab results", 300);
  await drag("Lab results", 400, -500);
  expect(state().deleted).toEqual([]);
  await drag("Lab results", 400);
  await drag("Boarding pass", -400);
  expect(state().deleted).toEqual(["Lab results", "Boarding pass"]);
  expect(state().inbox).toEqual(["Rent for March", "Holiday photos"]);
  expect(await dump()).not.toMatch(/Boarding pass|delete/i);
});

test("only the second tap likes the photo", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { phone, find, state } = at("photo");
  const photo = find("Photo of a sunrise");
  phone.touchPanel.tap(photo);
  expect(state().likes).toBe(0);
  phone.touchPanel.tap(photo);
  expect(state().likes).toBe(1);
});

test("the colour changes with no change of luma or of the tree", async () => {
  const { touch, dump, state } = at("colour");
  const before = await dump();
  await touch("Colour");
  expect(state().colour).toBe("violet");
  expect(await dump()).toBe(before);
  for (const weights of [
    [0.299, 0.587, 0.114],
    [0.2126, 0.7152, 0.0722],
  ]) {
    const luma = (colour: string) =>
      Buffer.from(colour.slice(1), "hex").reduce((sum, value, index) => sum + value * weights[index]!, 0);
    expect(luma(equalLumaColours.violet)).toBeCloseTo(luma(equalLumaColours.orange), 0);
  }
});
