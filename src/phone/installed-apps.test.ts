import { Adb, type AdbTransport } from "@yume-chan/adb";
import { expect, test } from "vitest";
import { InstalledApps } from "./installed-apps.ts";
import { Shell } from "./shell.ts";

const { signal } = new AbortController();

/** A phone that answers for the apps in `labels`, which a test changes. */
function phoneWith(labels: Map<string, string>, ownersLabels = labels) {
  const asked: string[] = [];
  function answer(argv: string[]) {
    if (argv[0] === "app_process")
      return Array.from(ownersLabels, ([name, label]) => ` - ${label.padEnd(30)} ${name}`);
    const names = [...labels.keys()].filter((name) => argv[2] === "query-activities" || name === argv.at(-1));
    return names.map((name) => `${name}/.Main`);
  }
  function connect(service: string) {
    const [, line = "", marker] = /^exec:(?:CLASSPATH=\S+ )?(.*); echo (\S+)\$\?$/.exec(service)!;
    const argv = line.split(" ");
    asked.push(argv[0]!);
    const readable = new Blob([`${answer(argv).join("\n")}\n${marker}0\n`]).stream();
    return Promise.resolve({ readable, close: () => undefined });
  }
  const shell = new Shell(new Adb({ clientFeatures: [], connect } as unknown as AdbTransport), signal);
  const apps = new InstalledApps(shell, () => Promise.resolve("/server"));
  return { apps, asked };
}

test("labels are listed once, and again when an app came or went", async () => {
  const labels = new Map([["a.notes", "Notes"]]);
  const { apps, asked } = phoneWith(labels);
  for (const name of ["notes", "NOTES"]) expect((await apps.find(name, signal)).package).toBe("a.notes");
  expect(asked.filter((program) => program === "app_process")).toHaveLength(1);

  labels.set("b.notes", "Notes");
  await expect(apps.find("Notes", signal)).rejects.toThrow("Use the package of one: a.notes, b.notes.");
  labels.delete("a.notes");
  expect((await apps.find("Notes", signal)).package).toBe("b.notes");
  labels.clear();
  await expect(apps.find("Notes", signal)).rejects.toMatchObject({ code: "app_not_found" });
});

test("another user gets its own apps, though scrcpy lists the owner's", async () => {
  const notes = ["a.notes", "Notes"] as const;
  const { apps } = phoneWith(new Map([notes, ["c.game", "Game"]]), new Map([notes, ["b.bank", "Bank"]]));
  expect(await apps.list(signal)).toEqual([
    { package: "a.notes", label: "Notes" },
    { package: "c.game", label: "c.game" },
  ]);
});

test("a cached listing asks the phone nothing, and a fresh one needs no labels", async () => {
  const labels = new Map([["a.notes", "Notes"]]);
  const { apps, asked } = phoneWith(labels);
  await apps.list(signal);
  labels.set("b.timer", "Timer");
  asked.length = 0;
  expect(await apps.launchable("cached", signal)).toEqual([{ package: "a.notes", label: "Notes" }]);
  expect(await apps.launchable("fresh", signal)).toContainEqual({ package: "b.timer", label: "b.timer" });
  expect(asked).toEqual(["cmd"]);
});
