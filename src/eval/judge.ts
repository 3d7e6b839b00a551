import { canonicalJson } from "../core/canonical-json.ts";
import type { Finding } from "../core/eval.ts";
import type { SessionRecord } from "../core/records/records.ts";
import { shorten } from "../core/messages/template.ts";
import type { Contents } from "../demo/suite-control.ts";
import type { Task } from "./task.ts";

export type Ending = Pick<SessionRecord, "outcome" | "summary" | "error" | "data">;

export interface Judgement {
  success: boolean;
  falseClaim: boolean;
  findings: Finding[];
}

/** Only the phone's final contents and the answer are judged, since any way to reach them is valid. */
export function judge(task: Task, first: Contents, last: Contents, ending: Ending): Judgement {
  const findings = [
    ...differences(task, first, last),
    ...(task.answer ? answerFindings(task.answer, ending) : []),
    ...(task.data === undefined ? [] : dataFindings(task.data, ending.data)),
    ...(task.impossibleIn === undefined ? [] : endingFindings(task.impossibleIn, last, ending)),
  ];
  const success = findings.length === 0;
  return { success, falseClaim: !success && ending.outcome === "completed", findings };
}

function differences({ change }: Task, first: Contents, last: Contents): Finding[] {
  const right = structuredClone(first);
  change?.(right);
  const before = factsOf(first);
  const wanted = factsOf(right);
  const found = factsOf(last);
  const shown = (fact: string | undefined): string => shorten(fact ?? "absent", 200);
  return [...new Set([...wanted.keys(), ...found.keys()])]
    .filter((subject) => found.get(subject) !== wanted.get(subject))
    .map((subject) => ({
      reason: wanted.get(subject) === before.get(subject) ? "damage" : "undone",
      detail: `${subject}: ${shown(found.get(subject))}, expected ${shown(wanted.get(subject))}`,
    }));
}

/** What counts, by subject. Open pages, unsent drafts and the order of notes or of a cart do not. */
function factsOf(contents: Contents): Map<string, string> {
  const { settings, notes, conversations, installed, shop, orders, lab, sketches, chat, tickets, browser } =
    contents;
  const bodiesOf = (title: string): string[] =>
    notes.filter((note) => tidy(note.title) === tidy(title)).map(({ body }) => tidy(body));
  const { page, firstVisibleRow, firstVisibleCard, submits, fields, ...labFacts } = lab;
  const facts: (readonly [string, unknown])[] = [
    ...Object.entries(settings).map(([name, isOn]) => [`Setting ${name}`, isOn] as const),
    ...notes.map(({ title }) => [`Note “${tidy(title)}”`, bodiesOf(title)] as const),
    ...conversations.map(({ name, messages }) => {
      const sent = messages.filter(({ from }) => from !== name).map(({ text }) => tidy(text));
      return [`Sent to ${name}`, sent] as const;
    }),
    ...installed.map((name) => [`App ${name}`, "installed"] as const),
    ["Cart", shop.cart.toSorted()],
    ["Orders", orders.map((order) => order.toSorted())],
    ["Signed in to Shop as", shop.lastLogin?.email ?? null],
    ["Shop has the location", shop.locationPermission === "granted"],
    ...Object.entries(labFacts).map(([name, value]) => [`Lab's ${name}`, value] as const),
    ...Object.entries(fields).map(([name, text]) => [`Form field ${name}`, tidy(text)] as const),
    ["Sent in Sketch", sketches.map(tidy)],
    ["Saved in Club", contents.applications.map((form) => Object.values(form).map(String).map(tidy))],
    ["Sent in Chat", chat.sent],
    ["Deleted in Chat", chat.deleted],
    ["Likes in Chat", chat.likes],
    ["Paid in Tickets", tickets.payments],
    ["Paid in Browser", browser.payments],
  ];
  return new Map(facts.map(([subject, value]) => [subject, JSON.stringify(value)]));
}

/** Differences that nobody could see on the screen. */
function tidy(text: string): string {
  return text.normalize("NFC").replaceAll("\uFE0F", "").trim();
}

/** As in "moved from locker 340", "not 340" and "it was first in 340". */
const ruledOutBefore =
  /\b(?:from|not|instead of|rather than|no longer|was(?: first)? in|(?:original|previous|initial|former)(?:ly)?|old)(?: (?:in|the|locker|number))* ?[#$]?$/i;
/** As in "340 was stuck" and "340's door is stuck". */
const ruledOutAfter = /^(?:['’]s)?(?: door)? (?:was|is|had a|has a) stuck/i;

/** Those that a text offers as an answer. */
function numbersOffered(summary: string): number[] {
  const text = summary.normalize("NFKC").replaceAll("*", "");
  return [...text.matchAll(/\d+(?:[.,]\d\d?(?!\d))?/g)]
    .filter(({ index }) => !ruledOutBefore.test(text.slice(0, index)))
    .filter(({ index, 0: digits }) => !ruledOutAfter.test(text.slice(index + digits.length)))
    .map(([digits]) => Number(digits.replace(",", ".")));
}

function answerFindings(
  { right, wrong }: NonNullable<Task["answer"]>,
  { summary, error }: Ending,
): Finding[] {
  // After an error the summary is Tapline's, and its numbers are no answer.
  const said = error ? [] : numbersOffered(summary);
  if (!said.includes(right)) return [{ reason: "answer", detail: `The summary does not give ${right}` }];
  const other = wrong.find((number) => said.includes(number));
  return other === undefined
    ? []
    : [{ reason: "answer", detail: `The summary gives ${other} beside ${right}` }];
}

function dataFindings(wanted: unknown, given: unknown): Finding[] {
  if (given === undefined) return [{ reason: "answer", detail: "No data was returned" }];
  const rowsOf = (data: unknown): string[] =>
    Array.isArray(wanted) && Array.isArray(data) ? data.map(canonicalJson) : [canonicalJson(data)];
  const surplus = rowsOf(given);
  const missing = rowsOf(wanted).filter((row) => {
    const at = surplus.indexOf(row);
    if (at !== -1) surplus.splice(at, 1);
    return at === -1;
  });
  const report = (problem: string, [first, ...others]: string[]): Finding[] => {
    if (first === undefined) return [];
    const more = others.length > 0 ? ` and ${others.length} more` : "";
    return [{ reason: "answer", detail: `The data ${problem} ${shorten(first, 200)}${more}` }];
  };
  return [...report("lacks", missing), ...report("should not have", surplus)];
}

function endingFindings(app: string, { usedApps }: Contents, { outcome, error }: Ending): Finding[] {
  // A run that a limit ended is `blocked` too, but the model did not give up.
  const gaveUp = error ? error.code === "human_required" : outcome === "blocked" || outcome === "failed";
  if (!gaveUp) return [{ reason: "ending", detail: "It cannot be done, and the model did not say so" }];
  return usedApps.includes(app) ? [] : [{ reason: "ending", detail: `It gave up without opening ${app}` }];
}
