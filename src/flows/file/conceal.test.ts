import { expect, test } from "vitest";
import { editFlow } from "./edit.ts";
import { readFlow } from "./read.ts";

const secret = (source: string, name = "TITLE") =>
  editFlow(source, { kind: "parameter", name: "TITLE", to: { name, fallback: null, secret: true } });

test("a value that is made secret leaves every part of the text", () => {
  const edited = secret(
    `# About pin.4711
name: Write a note titled PIN.4711
env:
  TITLE: pin.4711 # was pin.4711
  BODY: It is pin.4711
---
- inputText:
    text: \${TITLE}
    label: Type pin. 47-11
- tapOn: Note pin\\.4711
- runFlow:
    env: { name: pin.4711 }
    commands:
      - askPerson: Is it pin.4711?
      - assertVisible: { text: "\${TITLE}", focused: false }
- assertVisible: \${TITLE}
- assertVisible: Saved
`,
    "PIN",
  );
  expect(edited).not.toContain("11");
  expect(readFlow(edited)).toMatchObject({
    name: "Write a note titled •••",
    parameters: [
      { name: "BODY", fallback: "It is ${PIN}" },
      { name: "PIN", secret: true },
    ],
    steps: [
      { text: "${PIN}", label: "Type •••" },
      { selector: { text: "Note ${PIN}" } },
      { env: { name: "${PIN}" }, commands: [{ message: "Is it •••?" }] },
      { selector: { text: "Saved" } },
    ],
  });
});

test.each([
  ["title", "name: A title", "A •••"],
  ["correct horse", "name: Sign in with correct ho…", "Sign in with •••"],
  ["no", "name: Say no to notes", "Say ••• to notes"],
  ["notes", "name: Jot", "Jot"],
  ["50", "name: Pay 50", "Pay •••"],
])("%s is taken out of the name, and of no app, point or parameter's name", (value, name, expected) => {
  const steps = "- inputText: ${TITLE}\n- tapOn:\n    point: 50%,50%\n";
  const edited = secret(`appId: a.notes\n${name}\nenv:\n  TITLE: ${value}\n---\n${steps}`);
  expect(readFlow(edited)).toMatchObject({ name: expected, appId: "a.notes" });
  expect(edited).toContain(steps);
});
