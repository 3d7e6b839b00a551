import { expect, test } from "vitest";
import { matchFlows } from "./match-task.ts";

const flow = (name: string, defaults: Record<string, string | null> = {}) => ({
  name,
  parameters: Object.entries(defaults).map(([key, fallback]) => ({ name: key, fallback, secret: false })),
});

const wifi = flow("Turn Wi-Fi on");
const note = flow("Write a note that says “Buy oat milk”", { TEXT: "Buy oat milk" });
const search = flow("Search for cats", { QUERY: "cats" });
const message = flow("Send hello to Ana", { TEXT: "hello", NAME: "Ana" });
const timer = flow("Set a timer for 5 minutes", { COUNT: "5" });
const chinese = flow("给张三发消息说我晚点到", { NAME: "张三", TEXT: "我晚点到" });
const twice = flow("Find Ana and call Ana", { NAME: "Ana" });

test.each([
  [wifi, "turn wifi on.", {}],
  [wifi, "  Please turn  WI FI on, thanks!", {}],
  [flow("打开 Wi-Fi"), "请帮我打开ＷｉＦｉ吧。", {}],
  [note, 'write a note that says "Call Mum, then pay the rent".', { TEXT: "Call Mum, then pay the rent" }],
  [note, "Write a note that says: Eggs and flour.", { TEXT: "Eggs and flour" }],
  [note, "Write a note that says 'Don't forget'", { TEXT: "Don't forget" }],
  [note, "Write a note that says yes please", { TEXT: "yes please" }],
  [note, "Write a note that says buy OAT milk!", { TEXT: "buy OAT milk!" }],
  [search, "Search for C++ & ${HOME} (2nd ed.)", { QUERY: "C++ & ${HOME} (2nd ed.)" }],
  [message, "Send good night 🌙 to Tom O'Neil", { TEXT: "good night 🌙", NAME: "Tom O'Neil" }],
  [message, "Send “go to bed” to Bob", { TEXT: "go to bed", NAME: "Bob" }],
  [timer, "Set a timer for 12.5 minutes", { COUNT: "12.5" }],
  [flow("设置5分钟的计时器", { COUNT: "5" }), "设置20分钟的计时器", { COUNT: "20" }],
  [chinese, "给李四发消息说：明天见，别迟到。", { NAME: "李四", TEXT: "明天见，别迟到" }],
  [chinese, "帮我给Ana发消息说「好的」", { NAME: "Ana", TEXT: "好的" }],
  [chinese, "给李四发消息说我在路上", { NAME: "李四", TEXT: "我在路上" }],
  [search, "Search for: the lord of the rings", { QUERY: "the lord of the rings" }],
  [flow("Pay $5 to Ana", { AMOUNT: "$5" }), "Pay $70 to Ana", { AMOUNT: "$70" }],
  [twice, "Find Bob and call Bob", { NAME: "Bob" }],
  [flow("Order lunch", { DISH: "Soup", PIN: null }), "order lunch", {}],
  [flow("cats", { QUERY: "cats" }), "Cats", {}],
])("%# matches, with its values", (saved, task, params) => {
  expect(matchFlows(task, [saved])).toEqual([{ ...saved, params }]);
});

test.each([
  [wifi, "Turn Wi-Fi off"],
  [wifi, "Don't turn Wi-Fi on"],
  [wifi, "Turn Wi-Fi on and Bluetooth off"],
  [wifi, "Turn Wi-Fi"],
  [flow("打开蓝牙"), "关闭蓝牙"],
  [flow("打开蓝牙"), "不要打开蓝牙"],
  [flow("Pay $1.50"), "Pay $150"],
  [flow("Pay $5"), "Pay €5"],
  [flow("Set it to -5"), "Set it to 5"],
  [flow("Move it from Inbox to Trash"), "Move it from Trash to Inbox"],
  [note, "Write a note that says"],
  [note, "Write a note that says “Eggs” in the Work folder"],
  [note, "Write a note that says “Eggs” and one that says “Flour”"],
  [search, "Search for dogs and delete my photos"],
  [search, "Search for dogs, then go home"],
  [search, "Search forums"],
  [message, "Send go to bed to Bob"],
  [message, "Send my location to Tom"],
  [message, "Send the latest photo to Tom"],
  [message, "Send $50 to Tom"],
  [message, "Send hello to Ana tomorrow"],
  [message, "Send hello to Ana on WhatsApp"],
  [message, "Send hi to Tom if he is online"],
  [message, "Send hi to everyone except Ana"],
  [message, "Send hi to Tom, not Ana"],
  [flow("Call Ana", { NAME: "Ana" }), "Call a taxi"],
  [flow("Call Ana", { NAME: "Ana" }), "Call Ana and block her"],
  [flow("Pay 5 to Ana", { AMOUNT: "5" }), "Pay 5% to Ana"],
  [flow("Pay $5 to Ana", { AMOUNT: "$5" }), "Pay €5 to Ana"],
  [chinese, "给所有人发消息说你好"],
  [flow("给张三发你好", { NAME: "张三", TEXT: "你好" }), "给李四发最新的照片"],
  [flow("给张三发你好", { NAME: "张三", TEXT: "你好" }), "给李四发50元红包"],
  [timer, "Set a timer for a few minutes"],
  [timer, "Set a timer for 5 hours"],
  [chinese, "给李四发消息说你好然后删除聊天记录"],
  [chinese, "给李四打电话说我晚点到"],
  [flow("把蓝牙打开", { TEXT: "蓝牙" }), "把蓝牙不要打开"],
  [twice, "Find Ana and call Bob"],
  [flow("cats", { QUERY: "cats" }), "Delete everything"],
  [flow("Open Calendar", { TEXT: "Cal" }), "Open Lavendar"],
  [flow("Write a note", { TEXT: "a" }), "Write no note"],
  [flow("Search for cats…", { QUERY: "cats" }), "Search for dogs"],
  [flow("!!!"), "?"],
])("%# is a near miss", (saved, task) => {
  expect(matchFlows(task, [saved])).toEqual([]);
});

test("a flow with another name still matches the task that it was saved from", () => {
  const renamed = { ...search, name: "Lookup", task: search.name };
  expect(matchFlows("Search for dogs", [renamed])).toMatchObject([{ params: { QUERY: "dogs" } }]);
  expect(matchFlows("lookup", [renamed])).toHaveLength(1);
});

test("the flow that needs the least change comes first", () => {
  const exact = flow("Search for dogs");
  expect(matchFlows("Search for dogs", [search, wifi, exact]).map(({ name }) => name)).toEqual([
    exact.name,
    search.name,
  ]);
});

test("a task that can be split in countless ways matches nothing", () => {
  const many = flow("Go aa to bb to cc to dd to ee now", { A: "aa", B: "bb", C: "cc", D: "dd", E: "ee" });
  expect(matchFlows(`Go ${"to ".repeat(2600)}`, [many])).toEqual([]);
});
