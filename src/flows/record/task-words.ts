import { foldText, holdsWords } from "../../android/tree/text-match.ts";
import type { SessionRecord } from "../../core/records/records.ts";

export type RecordedTask = Pick<
  SessionRecord,
  "objective" | "instructions" | "model" | "follows" | "summary" | "output" | "data" | "rows"
>;

const asking = [
  /(?:^|[.!,;:] |\b(?:and|then) )(?:what|which|who|whose|why|how|is|are|does|did|read|count|list|report|compare)\b/m,
  /\b(?:tell me|show me|give me|let me know|find out|look up|(?:check|see) (?:if|whether|my|how|what|when))\b/,
  /什么|多少|哪|几[点个号条天]|是否|有没有|告诉我|查询|查看|查一下|看看|看一下/,
];
/** "Can you turn on Wi-Fi?" asks for no answer. */
const politeRequest = /^(?:please )?(?:can|could|would|will) you\b|^(?:能不能|能否|可以|请?帮我)/;

const picking = [
  /\b(?:(?:cheap|dear|low|high|new|old|lat|earli|near|clos|bigg|larg|small|long|short|fast)est|best|most|least)\b/,
  /\b(?:first|last|next)\b(?!,| name)|\b(?:unread|all|each|today|tomorrow|yesterday)\b/,
  /最|第一|未读|所有|全部|[今明昨]天/,
];
/** "Check if" asks a question, and its answer is the task's result. */
const condition =
  /(?<!\b(?:check|see|know|me|out) )\b(?:if|unless)\b(?! (?:needed|necessary|possible))|如果|要是|假如|除非|否则/;

/** The words that an answer puts around its value, and that stay true of any value. */
const filler = new Set(
  "a an the your you its it is are has have of on in at this phone current currently shows says 你 您 的 你的 您的 是 为 当前 目前 手机".split(
    " ",
  ),
);

/** All that the person said about a task. It tells the values that they gave from those that were read on the phone. */
export class TaskWords {
  /** The task, with what the person added during the run. */
  readonly text: string;
  readonly #folded: string;

  /** The success criteria are left out, since a model may have proposed them from what it saw. */
  constructor({ objective, instructions }: RecordedTask) {
    this.text = [objective, ...instructions.map(({ text }) => text)].join("\n");
    this.#folded = foldText(this.text);
  }

  holds(value: string): boolean {
    return holdsWords(this.#folded, foldText(value));
  }

  /** A field may take a number without its spaces or with a leading zero, as "0730" for "7:30". */
  holdsNumbersOf(value: string): boolean {
    const digits = this.#folded.replace(/\D/g, "");
    return (foldText(value).match(/\d+/g) ?? []).every((run) => digits.includes(run.replace(/^0+/, "")));
  }

  /** Whether it names items by their rank, state or day, as "the newest order" does. Which they are changes with time. */
  picksItems(typed: readonly string[]): boolean {
    const own = this.#without(typed);
    return picking.some((form) => form.test(own));
  }

  /** Whether what is to be done depends on what the phone shows. */
  hasCondition(typed: readonly string[]): boolean {
    return condition.test(this.#without(typed));
  }

  /** Whether it asks for an answer. */
  asks(typed: readonly string[]): boolean {
    const own = this.#without(typed);
    return asking.some((form) => form.test(own)) || (/[?؟吗]/.test(own) && !politeRequest.test(own));
  }

  /** Whether the report says nothing but this value, in the task's own words. */
  isAnsweredBy(value: string, report: string): boolean {
    const rest = foldText(report).replace(foldText(value), " ");
    return [...new Intl.Segmenter(undefined, { granularity: "word" }).segment(rest)].every(
      ({ segment, isWordLike }) => !isWordLike || filler.has(segment) || this.holds(segment),
    );
  }

  /** A message that was quoted or typed says nothing about the task, whatever it asks. */
  #without(typed: readonly string[]): string {
    return typed
      .filter((text) => /\s|[?？]|\p{sc=Han}{2}/u.test(text))
      .reduce((rest, text) => rest.replaceAll(foldText(text), ""), this.#folded)
      .replace(/"[^"]*"|「[^」]*」/g, "");
  }
}

/** "unitPrice" and "unit_price" as "unit price". */
export function wordsOfName(name: string): string {
  return foldText(name.replace(/([a-z])([A-Z])/g, "$1 $2").replaceAll("_", " "));
}
