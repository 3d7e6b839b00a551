import * as v from "valibot";
import { expect, test } from "vitest";
import { protocolNames } from "../../../core/endpoint-options.ts";
import { endpointSchema } from "../../../core/records/profile.ts";
import { protocols } from "../../protocols/protocols.ts";
import { acrossPhones } from "./across-phones.ts";

const picture = (width: number, height: number) => ({
  width,
  height,
  dataUrl: `data:image/jpeg;base64,W${width}`,
});
const phones = [
  { deviceId: "usb:1", letter: "A", name: "B", image: picture(500, 1000) },
  { deviceId: "usb:2", letter: "B", name: "Work", image: picture(1000, 500) },
];
const history = [
  {
    index: 1,
    deviceId: "usb:2",
    action: { action: "tap", x: 999, y: 999 } as const,
    rationale: {},
    result: "Done.",
  },
];
const endpoint = v.parse(endpointSchema, {
  baseUrl: "http://127.0.0.1/v1",
  model: "m",
  coordinates: "pixels",
});
const situation = { task: "T", successCriteria: [], history, screen: { image: phones[0]!.image, facts: [] } };
const { prompt, read } = acrossPhones(endpoint, situation, phones);

test("an action is read, and shown again, in the pixels of the phone that it names", () => {
  expect(prompt.text).toContain('1. {"phone":"B","action":"tap","x":999,"y":499}');
  const tapOn = (named: object) => read(JSON.stringify({ ...named, action: "tap", x: 499, y: 499 }));
  expect(tapOn({ phone: "A" })).toMatchObject({ deviceId: "usb:1", action: { x: 999, y: 499 } });
  for (const named of [{ phone: "b" }, { phone: "Phone B" }, { phone: "work" }, { deviceId: "usb:2" }])
    expect(tapOn(named)).toMatchObject({ deviceId: "usb:2", action: { x: 499, y: 999 } });
});

test("a phone is never guessed", () => {
  const back = (phone?: string) => JSON.stringify({ phone, action: "key", key: "back" });
  for (const reply of [back(), back("C")]) expect(() => read(reply)).toThrow("must be one of A, B");
  expect(() => read(back("A") + back("B"))).toThrow("more than one action");
  expect(read('{"action":"finish","outcome":"completed","summary":""}').deviceId).toBeUndefined();
});

test.each(protocolNames)("%s sends each picture after its caption", (name) => {
  const protocol = protocols[name];
  expect(JSON.stringify(protocol.body("m", prompt))).toMatch(
    /Phone A, 500 x 1000 pixels:.*W500.*Phone B, 1000 x 500 pixels:.*W1000/,
  );
});

test("no part of a sequence goes to another phone than the one that it names", () => {
  const tap = { action: "tap", x: 1, y: 1 };
  const sequence = { phone: "A", action: "sequence", actions: [tap, { ...tap, phone: "B" }] };
  expect(() => read(JSON.stringify(sequence))).toThrow();
});
