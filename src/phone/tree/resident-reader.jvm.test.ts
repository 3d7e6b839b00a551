import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { JavaException } from "../../../e2e/jvm/host.ts";
import { jvmPhone } from "../../../e2e/jvm/phone.ts";
import { missingCorpus, missingJvm, missingProgram } from "../../../e2e/support/needs.ts";
import { ensureTreeReader } from "../../../scripts/tree-reader.ts";
import { Notifier } from "../../demo/io/waiting.ts";
import { capturesIn } from "../../android/testing/corpus.ts";
import { agreesWithDump } from "../../android/tree/compare.ts";
import { listElements } from "../../android/tree/elements.ts";
import { flatten, parseHierarchy, type TreeNode } from "../../android/tree/hierarchy.ts";
import { shownPart } from "../../android/tree/windows.ts";
import { Shell } from "../shell.ts";
import { ResidentReader, type FieldText } from "./resident-reader.ts";

const { signal } = new AbortController();
const dontSuppressAccessibilityServices = 1;
const notificationEvent = 64;
const textChangedEvent = 16;
const toastClass = "android.widget.Toast";
const windowTypes = { keyboard: 2, system: 3 };

/** A phone whose accessibility service shows a dump. Each root of the dump is a window, topmost first. */
async function phoneWithReader(apiLevel = 34, { isHeld = false, refusesListener = false } = {}) {
  let screen = hierarchy(node());
  const connectFlags: number[] = [];
  const events: (string | number | boolean)[][] = [];
  const posted = new Notifier();
  const toasts: string[] = [];
  const setTexts: string[] = [];
  const services = {
    listenToEvents() {
      if (refusesListener) throw new JavaException("java.lang.SecurityException", "No listeners");
    },
    async awaitEvent() {
      while (events.length === 0) await posted.next();
      return events.shift();
    },
    getScreen: () => [screen],
    setText: (text: string) => void setTexts.push(text),
    connectAutomation(flags: number) {
      if (isHeld)
        throw new JavaException("java.lang.IllegalStateException", "UiAutomationService already registered!");
      connectFlags.push(flags);
    },
  };
  const { adb, files, runs } = await jvmPhone({ jar: readFileSync(ensureTreeReader()), apiLevel, services });

  async function start() {
    const shell = new Shell(adb, signal);
    const onToast = (text: string) => void toasts.push(text);
    const reader = await ResidentReader.start({ adb, shell, connection: signal, onToast }, signal);
    function read(dump: string) {
      screen = dump;
      return reader.read(signal);
    }
    function write(dump: string, field: Partial<FieldText> = {}) {
      screen = dump;
      return reader.write({ text: "新", replaces: false, lastWritten: "", ...field }, signal);
    }
    return { reader, read, write };
  }

  function post(className: string, texts: string[], { type = notificationEvent, hasData = false } = {}) {
    events.push([type, className, hasData, ...texts]);
    posted.notify();
  }
  return { start, post, toasts, setTexts, connectFlags, files, runs };
}

async function startReader(apiLevel?: number) {
  return (await phoneWithReader(apiLevel)).start();
}

function hierarchy(windows: string, attributes = "") {
  return `<hierarchy ${attributes}>${windows}</hierarchy>`;
}

function node(attributes = "", children = "", bounds = "[0,0][1080,2400]") {
  return `<node bounds="${bounds}" enabled="true" ${attributes}>${children}</node>`;
}

function field(attributes = "", [start, end] = [-1, -1]) {
  const selection = `selection-start="${start}" selection-end="${end}"`;
  return node(`class="android.widget.EditText" focused="true" ${selection} ${attributes}`);
}

function textsOf(roots: TreeNode[] = []) {
  return flatten(roots).map(({ text }) => text);
}

describe("the tree reader on a JVM", () => {
  beforeEach((context) => context.skip(missingJvm() !== "", missingJvm()));

  test.for([24, 28, 33, 34])(
    "on API %i, each captured tree reads as its dump does",
    async (apiLevel, context) => {
      context.skip(missingCorpus() !== "", missingCorpus());
      const { read } = await startReader(apiLevel);
      const captures = capturesIn("hierarchy");
      expect(captures).not.toEqual([]);
      for (const { file, text, screenshot } of captures) {
        const whole = /<hierarchy.*<\/hierarchy>/s.exec(text)![0];
        // Android 8 brought hints.
        const xml = apiLevel < 26 ? whole.replace(/ hint="[^"]*"/g, "") : whole;
        const { roots } = parseHierarchy(xml);
        // One capture has the status bar before the app. `uiautomator dump` would give only the app.
        const dump = { rotation: null, roots: roots.slice(-1) };
        const tree = await read(
          roots.length > 1 ? xml.replace("<node ", `<node type="${windowTypes.system}" `) : xml,
        );
        const [width = 4000, height = 4000] = screenshot?.size ?? [];
        expect
          .soft([...(tree.overlays ?? []), ...tree.roots], file)
          .toEqual(roots.map((root) => shownPart(root, root.bounds)));
        expect
          .soft(listElements(tree, { width, height }), file)
          .toEqual(listElements(dump, { width, height }));
        expect.soft(agreesWithDump(tree, dump), file).toBe(true);
      }
    },
  );

  test.for([24, 34])(
    "on API %i it leaves TalkBack on, reads afresh, and exits when its input ends",
    async (apiLevel) => {
      const { start, connectFlags, files, runs } = await phoneWithReader(apiLevel);
      const { reader, read } = await start();
      expect(connectFlags).toEqual([dontSuppressAccessibilityServices]);
      // The stub keeps showing a screen until its cache is cleared.
      for (const text of ["first", "second"])
        expect(textsOf((await read(hierarchy(node(`text="${text}"`)))).roots)).toEqual([text]);
      await vi.waitFor(() => expect(files.list("/data/local/tmp")).toEqual([]), 30_000);
      await reader.stop();
      expect(await runs[0]!.exited).toBe(0);
    },
  );

  test("the app, the keyboard and the bars are told apart, also when Android lists no windows", async () => {
    const { read } = await startReader();
    const bar = node(`type="${windowTypes.system}" text="12:00"`, "", "[0,0][1080,100]");
    const keyboard = node(`type="${windowTypes.keyboard}" text="q"`, "", "[0,1500][1080,2400]");
    const app = node('text="Inbox"', node('text="Hidden" visible-to-user="false"'));

    const tree = await read(hierarchy(bar + keyboard + app));
    expect(textsOf(tree.roots)).toEqual(["Inbox"]);
    expect(textsOf(tree.overlays)).toEqual(["12:00"]);
    expect(tree.keyboard).toEqual([0, 1500, 1080, 2400]);
    expect((await read(hierarchy(bar + app))).keyboard).toBeNull();

    const unlisted = await read(hierarchy(bar + keyboard + app, 'unlisted="true"'));
    expect(textsOf(unlisted.roots)).toEqual(["Inbox"]);
    expect(textsOf(unlisted.overlays)).toEqual([]);
  });

  test("any text on the screen stays text, and a password is dropped", async () => {
    const { read } = await startReader();
    const children = [
      node('text="你好 👋 &lt;a b=&quot;c&quot;&gt; &amp;amp;"'),
      node('text="a{ESC}b"'),
      node('text="&#10;tapline-tree fatal 0 0&#10;"'),
      node('text="hunter2" password="true"'),
    ];
    const tree = await read(hierarchy(node("", children.join(""))));
    expect(textsOf(tree.roots[0]!.children)).toEqual([
      '你好 👋 <a b="c"> &amp;',
      "a\x1bb",
      "\ntapline-tree fatal 0 0\n",
      "",
    ]);
    expect(JSON.stringify(tree)).not.toContain("hunter2");
  });

  test("a tree is whole up to 5,000 nodes and 128 levels below its root, and is refused beyond", async () => {
    const { read } = await startReader();
    const wide = (nodes: number) => hierarchy(node("", node().repeat(nodes - 1)));
    const nested = (levels: number): string => node("", levels > 0 ? nested(levels - 1) : "");
    await expect(read(wide(5001))).rejects.toMatchObject({ key: "tree.readerCut" });
    expect(flatten((await read(wide(5000))).roots)).toHaveLength(5000);
    await expect(read(hierarchy(nested(129)))).rejects.toMatchObject({ key: "tree.readerCut" });
    expect(flatten((await read(hierarchy(nested(128)))).roots)).toHaveLength(129);
  });

  test("a read without the app's window fails, and the next one works", async () => {
    const { read } = await startReader();
    const bar = node(`type="${windowTypes.system}" text="12:00"`);
    for (const windows of ["", bar + node('gone="true"'), bar])
      await expect(read(hierarchy(windows)), windows).rejects.toMatchObject({ key: "tree.noWindow" });
    expect(textsOf((await read(hierarchy(node('text="Back"')))).roots)).toEqual(["Back"]);
  });

  test("a list says which ways it can scroll, unless it offers neither action", async () => {
    const { read } = await startReader();
    const lists = ['scrolls-forward="true"', 'scrolls-backward="true"', ""].map((actions) =>
      node(`scrollable="true" ${actions}`),
    );
    const { roots } = await read(hierarchy(node("", lists.join(""))));
    expect(flatten(roots).map((each) => [each.canScrollForward, each.canScrollBackward])).toEqual([
      [null, null],
      [true, false],
      [false, true],
      [null, null],
    ]);
  });

  test("toasts are reported, and a notification, a typed text or a broken event is not", async () => {
    const { start, post, toasts, runs } = await phoneWithReader();
    await start();
    post("android.app.Notification", ["Your code is 482913"], { hasData: true });
    post("android.app.Notification", ["Your code is 482913"]);
    post(toastClass, ["Your code is 482913"], { hasData: true });
    post("", ["Your code is 482913"]);
    post(toastClass, ["482913"], { type: textChangedEvent });
    post(toastClass, ["{THROW}"]);
    post(`${toastClass}$TN`, ["已保存 👋", "Notes"]);
    post(toastClass, ["x".repeat(5000)]);
    post(toastClass, ["\ntapline-tree fatal 0 0\n"]);
    await vi.waitFor(() => expect(toasts).toHaveLength(3), 30_000);
    expect(toasts).toEqual(["已保存 👋 Notes", "x".repeat(1000), "\ntapline-tree fatal 0 0\n"]);
    expect(runs[0]!.output).not.toContain("482913");
  });

  test("toasts that come during reads leave every frame whole", async () => {
    const { start, post, toasts } = await phoneWithReader();
    const { read } = await start();
    const posted: string[] = [];
    for (let round = 0; round < 10; round++) {
      const reading = read(hierarchy(node("", node(`text="${round}"`).repeat(500))));
      for (let count = 0; count < 200; count++)
        post(toastClass, [String(posted.push(`${posted.length + 1}`))]);
      expect(textsOf((await reading).roots[0]!.children)).toEqual(Array(500).fill(`${round}`));
    }
    await vi.waitFor(() => expect(toasts).toEqual(posted), 30_000);
  });

  test("the tree is read where Android refuses a listener for toasts", async () => {
    const { read } = await (await phoneWithReader(34, { refusesListener: true })).start();
    expect(textsOf((await read(hierarchy(node('text="Inbox"')))).roots)).toEqual(["Inbox"]);
  });

  test("it sets the text of a field that is empty, is to be replaced, or holds only what it wrote", async () => {
    const { start, setTexts, runs } = await phoneWithReader();
    const { write, read } = await start();
    const text = "a+b 100%20\n你好 👋";
    const other = node('class="android.widget.EditText" text="other"');
    const cases: [fields: string, request: Partial<FieldText>, whole: string][] = [
      [field(), { text }, text],
      [field('text="Search" hint="Search"'), {}, "新"],
      [field('text="theirs"', [2, 2]), { replaces: true }, "新"],
      [field('text="theirs"', [6, 0]), {}, "新"],
      [field('text="a b"', [3, 3]), { lastWritten: "a b c" }, "a b新"],
      [node('focused="true"', other + node("", field()) + other), {}, "新"],
    ];
    for (const [fields, request, whole] of cases)
      expect(await write(hierarchy(node("", fields)), request), fields).toBe(whole);
    expect(await write(hierarchy(field('password="true"')), { text: "Pässwort" })).toBe("");
    expect(setTexts).toEqual([...cases.map(([, , whole]) => whole), "Pässwort"]);
    expect(runs[0]!.output).not.toContain("sswort");
    expect(textsOf((await read(hierarchy(node('text="Inbox"')))).roots)).toEqual(["Inbox"]);
  });

  test("it refuses any other field, and before Android 8 all but a replacement", async () => {
    const { start, setTexts } = await phoneWithReader();
    const { write } = await start();
    const refused = { key: "input.fieldRefused" };
    for (const fields of [node(), node('focused="true"'), field('gone="true"')])
      expect(await write(hierarchy(fields)), fields).toBeNull();
    for (const fields of [
      field().replace('enabled="true"', ""),
      field('text="theirs"', [6, 6]),
      field('text="ours"', [2, 2]),
      field('text="ours"', [2, 4]),
      field('text="ours"'),
      field('text="ours" password="true"', [4, 4]),
      field("", [4, 4]),
    ])
      await expect(write(hierarchy(fields), { lastWritten: "ours" }), fields).rejects.toMatchObject(refused);
    expect(setTexts).toEqual([]);

    const old = await startReader(25);
    await expect(old.write(hierarchy(field()))).rejects.toMatchObject(refused);
    expect(await old.write(hierarchy(field()), { replaces: true })).toBe("新");
  });

  test("it does not start while another tool holds the connection", async () => {
    const { start } = await phoneWithReader(34, { isHeld: true });
    await expect(start()).rejects.toMatchObject({ key: "tree.inUse" });
  });

  test("on API 23 it gives the reason, and never connects without the flag", async () => {
    const { start, connectFlags } = await phoneWithReader(23);
    await expect(start()).rejects.toMatchObject({
      key: "tree.readerEnded",
      params: { detail: expect.stringContaining("NoSuchMethodError") as string },
    });
    expect(connectFlags).toEqual([]);
  });
});

test("the committed launcher is what its source assembles to", (context) => {
  context.skip(missingProgram("smali") !== "", missingProgram("smali"));
  const sources = fileURLToPath(new URL("../../../tree-reader/", import.meta.url));
  const folder = mkdtempSync(join(tmpdir(), "tapline-smali-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const built = join(folder, "launcher.dex");
  // smali exits with 0 after a syntax error, but then writes no file.
  execFileSync("smali", ["assemble", "--api", "23", "--jobs", "1", "--output", built, "."], { cwd: sources });
  expect(readFileSync(built)).toEqual(readFileSync(join(sources, "launcher.dex")));
});
