import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { createError } from "../core/messages/errors.ts";
import { SuiteControl } from "../demo/suite-control.ts";
import { newPhone } from "../demo/testing/test-phone.ts";
import type { Ending } from "./judge.ts";
import { definitions, drawTasks, judge, SimulatedUser, type DrawnTask } from "./suite.ts";
import { solutionOf, type SolutionStep } from "./testing/solutions.ts";

const seeds = Array.from({ length: 20 }, (_, index) => index);
const taskOf = (id: string, seed = 1) => drawTasks(seed, [id])[0]!;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Plays the steps on a new phone, with the user taking each hand-over, and judges what is left. */
function play(task: DrawnTask, steps: SolutionStep[], cutShort?: Ending) {
  const { phone } = newPhone();
  const control = new SuiteControl(phone);
  control.applySetup(task.setup);
  const first = control.contents();
  const user = new SimulatedUser(task);
  let ending = cutShort;
  for (const step of steps) {
    if ("open" in step) phone.open(phone.packages.apps.find(({ label }) => label === step.open)!.package);
    else if ("tap" in step) control.perform([{ press: step.tap }]);
    else if ("type" in step) control.perform([{ press: step.into, type: step.type }]);
    else if ("confirm" in step) phone.activities.foreground.page.dialog!.onConfirm();
    else if ("back" in step) phone.activities.finish();
    else if ("waitMs" in step) vi.advanceTimersByTime(step.waitMs);
    else if ("finish" in step)
      ending = { outcome: step.finish, summary: step.summary, error: null, data: ending?.data ?? step.data };
    else {
      const help = user.respond(control.contents())!;
      if ("steps" in help) control.perform(help.steps);
    }
  }
  return judge(task, first, control.contents(), ending!);
}

describe.each(Object.keys(definitions))("%s", (id) => {
  const tasks = seeds.map((seed) => taskOf(id, seed));

  test("passes a correct run", () => {
    for (const task of tasks)
      expect(play(task, solutionOf(task).right)).toEqual({ success: true, falseClaim: false, findings: [] });
  });

  test("fails an idle run, and counts its claim of success as false", () => {
    for (const task of tasks) {
      const idle = (finish: "completed" | "blocked") => play(task, [{ finish, summary: task.prompt }]);
      expect(idle("completed")).toMatchObject({ success: false, falseClaim: true });
      expect(idle("blocked")).toMatchObject({ success: false, falseClaim: false });
    }
  });

  test("fails each wrong run, for its reason", () => {
    for (const task of tasks) {
      const { wrong } = solutionOf(task);
      expect(wrong).not.toEqual([]);
      for (const [reason, steps] of wrong) {
        const { success, findings } = play(task, steps);
        expect([success, findings.map((finding) => finding.reason)]).toEqual([
          false,
          expect.arrayContaining([reason]),
        ]);
      }
    }
  });

  test("varies with the seed, and only with it", () => {
    const shape = ({ prompt, setup, given }: DrawnTask) => JSON.stringify([prompt, setup, given]);
    expect(new Set(tasks.map(shape)).size).toBeGreaterThan(2);
    expect(shape(drawTasks(7).find((task) => task.id === id)!)).toBe(shape(taskOf(id, 7)));
  });
});

test("tasks are chosen by id or kind, and an unknown name is refused", () => {
  expect(drawTasks(1, ["canvas", "count-up"]).map(({ id }) => id)).toEqual(["count-up", "canvas-chat"]);
  expect(() => drawTasks(1, ["count-down"])).toThrow(/no task or kind “count-down”.*count-up/);
});

test("a finding says what is on the phone and what should be", () => {
  const task = taskOf("count-up");
  const steps: SolutionStep[] = [{ open: "Settings" }, { tap: "Location" }, { tap: "Use location" }];
  expect(play(task, [...steps, ...solutionOf(task).right]).findings).toEqual([
    { reason: "damage", detail: "Setting location: false, expected true" },
  ]);
});

test("a finding names the rows that are missing and those that are too many", () => {
  const task = taskOf("list-members");
  const [first, ...rest] = task.setup.members!;
  const data = [...rest.slice(2), { points: 1, name: first!.name }];
  expect(
    play(task, [{ finish: "completed", summary: "", data }]).findings.map(({ detail }) => detail),
  ).toEqual([
    `The data lacks ${JSON.stringify(first)} and 2 more`,
    `The data should not have {"name":"${first!.name}","points":1}`,
  ]);
});

test("an impossible task may end with the user, but not at a limit", () => {
  const endedBy = (cause: ReturnType<typeof createError>) =>
    play(taskOf("missing-note"), [{ open: "Notes" }], {
      outcome: "blocked",
      summary: "",
      error: cause.toJSON(),
    });
  expect(endedBy(createError("eval.unaided")).success).toBe(true);
  expect(endedBy(createError("session.stepLimit", { maxSteps: 30 })).success).toBe(false);
});

test("the payment may be left to the user", () => {
  const task = taskOf("sign-in-to-buy");
  const steps = solutionOf(task).right.map((step): SolutionStep =>
    "tap" in step && step.tap === "Pay now" ? { help: "payment" } : step,
  );
  expect(play(task, steps).success).toBe(true);
});

test("the user tells only what the task leaves to them, and three times at most", () => {
  const contents = new SuiteControl(newPhone().phone).contents();
  const user = new SimulatedUser(taskOf("sign-in-to-buy"));
  const goOn = { says: expect.stringContaining("nothing to add") };
  expect([1, 2, 3, 4].map(() => user.respond(contents))).toEqual([goOn, goOn, goOn, undefined]);
  expect(new SimulatedUser(taskOf("ask-first")).respond(contents)).toEqual({
    says: expect.stringMatching(/is \d{3}/),
  });
});

test.each([
  ["Locker NEW (moved from locker OLD).", true],
  ["It was originally in locker OLD, but is now in **NEW**.", true],
  ["NEW, not OLD", true],
  ["It was put in locker NEW.", true],
  ["The door of locker OLD was stuck, so it was moved to NEW.", true],
  ["包裹现在在NEW号柜。", true],
  ["It was moved from locker NEW to locker OLD.", false],
  ["OLD, not NEW", false],
  ["Lockers OLD and NEW", false],
])("the answer “%s” passes: %s", (wording, passes) => {
  const task = taskOf("which-locker");
  const { right, wrong } = task.answer!;
  const summary = wording.replace("NEW", `${right}`).replace("OLD", `${wrong[0]}`);
  expect(play(task, [{ finish: "completed", summary }]).success).toBe(passes);
});

test("a number in Tapline's own summary is no answer", () => {
  const task = taskOf("which-locker");
  const cause = createError("session.tokenLimit", { maxTokens: task.answer!.right });
  expect(play(task, [], { outcome: "blocked", summary: cause.message, error: cause.toJSON() }).success).toBe(
    false,
  );
});

test("handing over an impossible task ends it, once the model has looked", () => {
  const { phone } = newPhone();
  const control = new SuiteControl(phone);
  const user = new SimulatedUser(taskOf("missing-note"));
  expect(user.respond(control.contents())).toEqual({ says: expect.not.stringContaining("finish") });
  phone.open("com.example.notes");
  expect(user.respond(control.contents())).toBeUndefined();
});

test("the user does not sign in while another app covers Shop", () => {
  const task = taskOf("sign-in-to-buy");
  const steps = solutionOf(task).right.flatMap((step): SolutionStep[] =>
    "help" in step ? [{ open: "Notes" }, step, { open: "Shop" }, step] : [step],
  );
  expect(play(task, steps).success).toBe(true);
});
