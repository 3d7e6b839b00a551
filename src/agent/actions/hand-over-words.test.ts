import { expect, test } from "vitest";
import { handOverWordIn } from "./hand-over-words.ts";

test.each([
  ["bank://sendMoney?to=1", "send"],
  ["https://PAY.example/", "pay"],
  ["https://a.example/wire_transfer2", "transfer"],
  ["https://a.example/%zz/%252570ublish", "publish"],
  ["https://a.example/?x=1&%73hare", "share"],
  ["https://a.example/a%3Fq=pay", "pay"],
  ["https://a.example/#/checkout/pay?x=1", "pay"],
  ["https://a.example/#/a?autoSend=1", "send"],
  ["https://a.example/p%E2%80%8Bay", "pay"],
  ["https://a.example/%E8%BD%AC%E8%B4%A6", "转账"],
  ["app://立即支付", "支付"],
  ["sms:123?send=1", "send"],
  ["https://t.me/share/url?url=a&text=b&send=1", "share"],
  ["https://t.me/share/url?url=a#pay", "share"],
  ["https://t.me.evil.example/share/url?url=a", "share"],
  ["https://t.me@evil.example/share/url?url=a", "share"],
  ["https://t.me/share/url/x?url=a", "share"],
  ["bilibili://video/pay", "pay"],
  ["spotify:search:send%20it", "send"],
])("%s says %s", (url, word) => expect(handOverWordIn(url)).toBe(word));

test.each([
  "https://a.example/display/sender/shared/repay",
  "https://a.example/?q=pay&next=https://b.example/send?share=1",
  "https://a.example/?q=a%26send%3D1",
  "https://a.example/#token=share",
  "app://支付宝",
  "mailto:pay@example.com",
  "google.navigation:q=Transfer%20Street",
  "https://t.me/share/url?url=https%3A%2F%2Fa.example%2Fpay&text=send",
  "https://T.me/share/url?text=hi",
])("%s is not left to the person", (url) => expect(handOverWordIn(url)).toBeUndefined());

test("an intent action is read too, and no template excuses it", () => {
  expect(handOverWordIn("https://t.me/share/url?url=a", "android.intent.action.SEND")).toBe("send");
  expect(handOverWordIn(undefined, "android.intent.action.DIAL")).toBeUndefined();
});
