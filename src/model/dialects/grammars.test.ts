import { describe, expect, test } from "vitest";
import { UnusableReply } from "../unusable-reply.ts";
import { dialects } from "./dialects.ts";
import { actionIn, normalized, pixels, yFirst, type DialectName } from "./testing/replies.ts";

const at = { x: 20, y: 30 };
const tap = { action: "tap", ...at };
const swipe = { action: "swipe", x1: 1, y1: 2, x2: 3, y2: 4 };
const clock = { action: "open_app", app: "Clock" };
const key = (name: string) => ({ action: "key", key: name });
const wait = (duration: number) => ({ action: "wait", duration });
const type = (text: string, more = {}) => ({ action: "type", text, ...more });
const finish = (outcome: string, summary: string) => ({ action: "finish", outcome, summary });

function reads(dialect: DialectName, cases: [string, object][]) {
  test.each(cases)("reads %s", (reply, action) => {
    expect(dialects[dialect].parse(reply, normalized).action).toEqual(action);
  });
}

function refuses(dialect: DialectName, cases: [string, string][]) {
  test.each(cases)("refuses %s", (reply, reason) => {
    expect(() => dialects[dialect].parse(reply, normalized)).toThrow(UnusableReply);
    expect(() => dialects[dialect].parse(reply, normalized)).toThrow(reason);
  });
}

describe("autoglm", () => {
  const replace = { replace: true };
  reads("autoglm", [
    ['do(action="Launch", app="Clock")', clock],
    ['<think>Or do(action="Back")?</think><answer>do(action="Tap", element=[20,30])</answer>', tap],
    ["Perhaps do(action=...)</think>do( action = 'tap', element = (20, 30), )\nThat opens it.", tap],
    ['do(action="Double Tap", element=[20,30])', { ...tap, action: "double_tap" }],
    ['do(action="Long Press", element=[10,20,30,40])', { ...tap, action: "long_press" }],
    [String.raw`do(action="Type", text="a\") \u4e2d C:\x\n")`, type('a") 中 C:\\x\n', replace)],
    ['do(action="Type_Name", text="Ann")', type("Ann", replace)],
    ['do(action="Type", text="run f("x") on a 5" screen")', type('run f("x") on a 5" screen', replace)],
    ['do(action="Type", text="sad :(")', type("sad :(", replace)],
    ['do(action="Swipe", start=[1,2], end=[3,4])', swipe],
    [
      'do(action="Long Press", element=[20,30], duration="2 seconds")',
      { ...tap, action: "long_press", duration: 2000 },
    ],
    ['do(action="Wait", duration="")', wait(2000)],
    ['do(action="Back")', key("back")],
    ['<think>Not do(action="Home").<answer>do(action="Back")</answer>', key("back")],
    ['do(action="Home")\ndo(action="Home")', key("home")],
    ['do(action="Wait", duration="1.5 seconds")', wait(1500)],
    ['do(action="Wait", duration="300 ms")', wait(300)],
    [
      'do(action="Take_over", message="Sign in")',
      { action: "request_help", reason: "other", message: "Sign in" },
    ],
    [
      'Two contacts match. do(action="Interact")',
      { action: "request_help", reason: "question", message: "Two contacts match." },
    ],
    ['finish(message="Set to "7:00"")', finish("completed", 'Set to "7:00"')],
  ]);

  refuses("autoglm", [
    ["The task is finished.", "no do("],
    ['<think>finish(message="Done")', "no answer"],
    ['<think><answer>do(action="Home")</answer></think>do(action="Back")', "inside its thinking"],
    ['finish(message="Done', "stops before its end"],
    ["finish(message=done)", "plain value"],
    ['do(action="Back") finish(message="Done")', "more than one action"],
    ['do(action="Type", text="a") b")', "More follows"],
    ['do(action="Type", text="a" + "b")', "where a string ends"],
    ['do(action="Type", text="""a""")', "where a string ends"],
    ['do(action="Type", text="a"\ndo(action="Back")', "stops before its end"],
    ['do(text="a "b" c", action="Type")', "where a string ends"],
    ['do(action="Tap" element="1,2")', "where a string ends"],
    ['do(action="Tap", element=[1,2], element=[3,4])', "given twice"],
    ['do(action="Tap", element=[1,2], times=2)', "times is not an argument"],
    ['do(action="Tap", element=[1,1200])', "y must be"],
    ['do(action="Tap")', "element is missing"],
    ['do(action="Wait", duration="2 minutes")', "number of seconds"],
    ['do(action="Wait", duration="90 seconds")', "duration must be"],
    ['do(action="constructor")', "action must be one of Launch"],
  ]);

  test("a sensitive tap's message is its effect", () => {
    const reply = '<think>Pay now.</think><answer>do(action="Tap", element=[20,30], message="Pays")</answer>';
    expect(dialects.autoglm.parse(reply, normalized)).toEqual({
      action: tap,
      rationale: { thought: "Pay now.", effect: "Pays" },
    });
  });

  test.each([
    ['<think>Code 41</think><answer>do(action="Note", message="True")</answer>', "Code 41"],
    ['do(action="Note", message="Code 41")', "Code 41"],
    ['<think>In the SMS:</think>do(action="Note", message="Code 41")', "In the SMS: Code 41"],
    ['do(action="Call_API", instruction="Code 41")', "Code 41"],
  ])("%s only keeps a note", (reply, words) => {
    expect(dialects.autoglm.parse(reply, normalized)).toEqual({
      action: wait(0),
      rationale: { thought: words },
      memory: { addNotes: words },
    });
  });
});

describe("ui-tars", () => {
  reads("ui-tars", [
    ["Thought: Not press_back().\nAction: click(point='<point>20 30</point>')", tap],
    ["click(start_box='<bbox>10 20 30 40</bbox>')", tap],
    ["Action: long_press(start_box='(20,30)')", { ...tap, action: "long_press" }],
    ["Action: type(content='the kids' toys')", type("the kids' toys")],
    [String.raw`Action: type(content='a\nb\n')`, type("a\nb", { submit: true })],
    [String.raw`Action: type(content='a\\n')`, type("a\\n")],
    ["Action: scroll(point='(20,30)', direction='down')", { action: "scroll", direction: "down", ...at }],
    ["Action: drag(start_point='<point>1 2</point>', end_point='<point>3 4</point>')", swipe],
    ["Action: drag(start_box='(1,2)', end_box='(3,4)')", swipe],
    [
      "Thought: The next page of icons is to the right.\nAction: scroll(start_box='(800,500)', end_box='(150,510)')",
      { action: "swipe", x1: 800, y1: 500, x2: 150, y2: 510 },
    ],
    [
      "Action: scroll(start_box='<|box_start|>(1,2)<|box_end|>', end_box='<|box_start|>(3,4)<|box_end|>')",
      swipe,
    ],
    ["Action: scroll(point='<point>1 2</point>', end_point='<point>3 4</point>')", swipe],
    ["Action: scroll(start_box='', end_box='', direction='up')", { action: "scroll", direction: "up" }],
    [
      "Thought: Hold the row.\nAction: long_press(start_box='(420,310)', time='')",
      { action: "long_press", x: 420, y: 310 },
    ],
    ["Action: long_press(start_box='(20,30)', time='3')", { ...tap, action: "long_press", duration: 3000 }],
    ["Action: left_double(start_box='(20,30)')", { ...tap, action: "double_tap" }],
    ["Action: hotkey(key='Enter')", key("enter")],
    ["Action: wait(time='5')", wait(5000)],
    ["Action: press_back() # Leaves the page.", key("back")],
    ["Action: open_app(app_name='Clock')", clock],
    ["Action: press_home()", key("home")],
    ["Action: press_back()", key("back")],
    ["Action: wait()", wait(2000)],
    [
      "Thought: It wants a PIN.\nAction: call_user()",
      { action: "request_help", reason: "other", message: "It wants a PIN." },
    ],
    ["Action: finished(content='It is 7')", finish("completed", "It is 7")],
  ]);

  refuses("ui-tars", [
    ["Thought: Soon I call finished(content='ok')", 'no "Action:" line'],
    ["Action: right_single(start_box='(1,2)')", "must be one of click"],
    ["Action: hotkey(key='ctrl c')", "key must be one of"],
    ["Action: scroll(start_box='(1,2)', end_box='(3,4)', direction='up')", "not an argument"],
    ["Action: scroll(end_box='(3,4)')", "is missing"],
    ["Action: click(start_box='')", "must be a list of numbers"],
    ["Action: press_back()\nAction: press_home()", "more than one action"],
    ["Action: type(content='it's')\nor so", "More follows"],
    ["Action: click(point='(1,2)', start_box='(3,4)')", "not an argument"],
    ["Action: click(point='<point>20</point>')", "two numbers"],
    ["Action: scroll(direction='sideways')", "direction must be one of"],
  ]);
});

describe("mobile-use", () => {
  const call = (fields: object) =>
    `<tool_call>\n${JSON.stringify({ name: "mobile_use", arguments: fields })}\n</tool_call>`;
  const xml = (text: string) =>
    `<function=mobile_use><parameter=action>type</parameter><parameter=text>\n${text}\n</parameter></function>`;
  const coordinate = [20, 30];

  reads("mobile-use", [
    [call({ action: "click", coordinate }), tap],
    [`Action: Tap it.\n${JSON.stringify({ action: "click", coordinate })}`, tap],
    [JSON.stringify({ name: "mobile_use", arguments: JSON.stringify({ action: "click", coordinate }) }), tap],
    [call({ action: "double_click", coordinate }), { ...tap, action: "double_tap" }],
    [call({ action: "long_press", coordinate, time: 2 }), { ...tap, action: "long_press", duration: 2000 }],
    [call({ action: "swipe", coordinate: [1, 2], coordinate2: [3, 4] }), swipe],
    [call({ action: "scroll", coordinate: [1, 2], coordinate2: [3, 4] }), swipe],
    [call({ action: "swipe", direction: "up", coordinate }), { action: "scroll", direction: "down", ...at }],
    [call({ action: "drag", start_coordinate: [1, 2], end_coordinate: [3, 4] }), swipe],
    [call({ action: "type", text: "</tool_call>", coordinate: null }), type("</tool_call>")],
    [xml(' 007 {"action":"wait"}\n'), type(' 007 {"action":"wait"}\n')],
    [call({ action: "type", text: "a", coordinate }), type("a", at)],
    [call({ action: "type", text: "", coordinate: [] }), type("")],
    [call({ action: "swipe", direction: "up", coordinate: [] }), { action: "scroll", direction: "down" }],
    [call({ action: "swipe", direction: "", coordinate: [1, 2], coordinate2: [3, 4], time: "" }), swipe],
    [call({ action: "open", text: "Clock" }), clock],
    [call({ action: "key", text: "KEYCODE_VOLUME_UP" }), key("volume_up")],
    [call({ action: "system_button", button: "enter" }), key("enter")],
    [call({ action: "system_button", button: "Menu" }), key("app_switch")],
    [call({ action: "wait", time: 0.5 }), wait(500)],
    [call({ action: "wait" }), wait(2000)],
    [call({ action: "answer", text: "7" }), finish("completed", "7")],
    [`Action: Done.\n${call({ action: "terminate", status: "success" })}`, finish("completed", "Done.")],
    [call({ action: "terminate", status: "failure" }), finish("failed", "")],
    [
      `<thinking>No app.</thinking>${call({ action: "terminate", status: "fail" })}`,
      finish("failed", "No app."),
    ],
    ...["ask_user", "call_user", "interact"].map((action): [string, object] => [
      call({ action, text: "Which?" }),
      { action: "request_help", reason: "question", message: "Which?" },
    ]),
  ]);

  refuses("mobile-use", [
    [call({ action: "terminate" }), "status is missing"],
    [call({ action: "terminate", status: "partial" }), "status must be one of"],
    [call({ action: "key", text: "power" }), "text must be one of"],
    [call({ action: "swipe", coordinate }), "coordinate2 is missing"],
    [call({ action: "swipe", direction: "up", coordinate, coordinate2: [1, 2] }), "not an argument"],
    [call({ action: "wait" }) + xml("a"), "more than one action"],
    ['{"name":"computer_use","arguments":{"action":"wait"}}', "only function"],
    ['{"name":"mobile_use","arguments":{"action":"wait"},"time":9}', "holds all the fields"],
    [xml("a").replace("</function>", ""), "not complete"],
    [xml("a").replace("</parameter>", ""), "not closed"],
    [xml("a</parameter></function>b"), "not complete"],
  ]);
});

describe("glm-v", () => {
  const call = (name: string, fields = {}) =>
    `Memory: none\nReason: Because.\nAction: <|begin_of_box|>${JSON.stringify({ action_type: name, ...fields })}<|end_of_box|>`;
  const box = { box_2d: [[10, 20, 30, 40]] };

  reads("glm-v", [
    [call("click", box), tap],
    ['{"action_type":"click","box_2d":<|begin_of_box|>[[10,20,30,40]]<|end_of_box|>}', tap],
    [call("long_press", box), { ...tap, action: "long_press" }],
    [call("input_text", { text: "a", ...box, override: true }), type("a", { ...at, replace: true })],
    [call("input_text", { text: "a", override: false }), type("a")],
    [call("swipe", { direction: "up" }), { action: "scroll", direction: "down" }],
    [call("swipe", { direction: "left", ...box }), { action: "scroll", direction: "right", ...at }],
    [call("swipe", { direction: "up", box_2d: [] }), { action: "scroll", direction: "down" }],
    [call("swipe", { direction: "up", box_2d: [[]] }), { action: "scroll", direction: "down" }],
    [call("open_app", { app_name: "Clock" }), clock],
    [call("keyboard_enter"), key("enter")],
    [call("navigate_home"), key("home")],
    [call("navigate_back"), key("back")],
    [call("wait"), wait(2000)],
    [call("answer", { text: "7" }), finish("completed", "7")],
    [call("status", { goal_status: "complete" }), finish("completed", "Because.")],
    [call("status", { goal_status: "infeasible" }), finish("failed", "Because.")],
  ]);

  refuses("glm-v", [
    ["Reason: The task is complete.", "no JSON object"],
    [call("status", { goal_status: "in_progress" }), "goal_status must be one of"],
    [call("input_text", { text: "a", override: "maybe" }), "override must be one of"],
    [call("click", { box_2d: [...box.box_2d, ...box.box_2d] }), "two numbers"],
  ]);
});

describe("comments in JSON", () => {
  reads("json", [
    ['{"action":"tap","x":120,"y":340 // the second row\n}', { action: "tap", x: 120, y: 340 }],
    ['{ // It\'s "there" {}\n"action":"tap", /* 2nd\nrow */ "x":20, # left\n"y":30 // 2nd row\n}', tap],
    ['{"action":"tap","x":20,\n// "y":900,\n"y":30}', tap],
    ['{"action":"type","text":" // a /* b */ # c"}', type(" // a /* b */ # c")],
  ]);
  reads("mobile-use", [['{"action":"click","coordinate":[20, // x\n30]}', tap]]);
  reads("glm-v", [['{"action_type":"click", // the row\n"box_2d":[[10,20,30,40]]}', tap]]);

  refuses("json", [
    ['{"action":"tap","x":20,"y":680 // 2\n}', "not valid"],
    ['{"action":"tap","point":[20, 680 // (1 + 1)]\n}', "not valid"],
    ['{"action":"tap","x":20,"y":3 // 0}', "not valid"],
    ['{"action":"tap","x":20,"y":3/* split */0}', "not valid"],
    ['{"action":"tap","x":20,"y":30 // the row}', "stops before its end"],
    ['{"action":"tap","x":20,"y":30 /* the row }', "stops before its end"],
  ]);
});

test("json keeps a stated effect", () => {
  const reply = JSON.stringify({ ...tap, effect: "Pays 5 euros" });
  expect(dialects.json.parse(reply, normalized).rationale).toEqual({ effect: "Pays 5 euros" });
});

test.each<[DialectName, string]>([
  ["autoglm", 'do(action="Tap", element=[399,200])'],
  ["ui-tars", "Action: click(point='<point>399 200</point>')"],
  ["mobile-use", '{"action":"click","coordinate":[399,200]}'],
  ["glm-v", '{"action_type":"click","box_2d":[[399,100,399,300]]}'],
])("%s follows the profile's space and axis order", (dialect, reply) => {
  expect(actionIn(dialect, reply, pixels)).toEqual({ action: "tap", x: 999, y: 250 });
  expect(actionIn(dialect, reply, yFirst)).toEqual({ action: "tap", x: 200, y: 399 });
  expect(actionIn(dialect, reply.replaceAll("399", "401"), pixels)).toBe("refused");
});
