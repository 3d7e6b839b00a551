import { foldText, holdsWords } from "../../android/tree/text-match.ts";
import type { SessionRecord } from "../../core/records/records.ts";

export type RecordedTask = Pick<
  SessionRecord,
  | "objective"
  | "successCriteria"
  | "instructions"
  | "model"
  | "follows"
  | "summary"
  | "output"
  | "data"
  | "rows"
>;

const asking = [
  /(?:^|[.!,;:] |\b(?:and|then) )(?:what|which|who|whose|why|how|is|are|does|did|read|count|list|report|compare)\b/m,
  /\b(?:tell me|show me|give me|let me know|find out|look up|(?:check|see) (?:if|whether|my|how|what|when))\b/,
  /什么|多少|哪|几[点个号条天]|是否|有没有|告诉我|查询|查看|查一下|看看|看一下/,
];
/** "Can you turn on Wi-Fi?" asks for no answer. */
const politeRequest = /^(?:please )?(?:can|could|would|will) you\b|^(?:能不能|能否|可以|请?帮我)/;

const picking =
  /\b(?:(?:cheap|dear|low|high|new|old|lat|earli|near|clos|bigg|larg|small|long|short|fast)est|best|most|least|first|last|next|unread)\b|最|第一|未读/;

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

  constructor({ objective, successCriteria, instructions }: RecordedTask) {
    this.text = [objective, ...instructions.map(({ text }) => text)].join("\n");
    this.#folded = foldText([this.text, ...successCriteria].join("\n"));
  }

  holds(value: string): boolean {
    return holdsWords(this.#folded, foldText(value));
  }

  /** A field may take a number without its spaces or with a leading zero, as "0730" for "7:30". */
  holdsNumbersOf(value: string): boolean {
    const digits = this.#folded.replace(/\D/g, "");
    return (foldText(value).match(/\d+/g) ?? []).every((run) => digits.includes(run.replace(/^0+/, "")));
  }

  /** Whether it names an item by its rank, as "the newest order" does. Which item that is changes with time. */
  get picksByRank(): boolean {
    return picking.test(foldText(this.text));
  }

  /** Whether it asks for an answer. A question within a message that was typed does not count. */
  asks(typed: readonly string[]): boolean {
    const own = typed
      .filter((text) => /\s|[?？]/.test(text))
      .reduce((rest, text) => rest.replaceAll(foldText(text), ""), foldText(this.text))
      .replace(/"[^"]*"/g, "");
    return asking.some((form) => form.test(own)) || (/[?؟吗]/.test(own) && !politeRequest.test(own));
  }

  /** Whether the report says nothing but this value, in the task's own words. */
  isAnsweredBy(value: string, report: string): boolean {
    const rest = foldText(report).replace(foldText(value), " ");
    return [...new Intl.Segmenter(undefined, { granularity: "word" }).segment(rest)].every(
      ({ segment, isWordLike }) => !isWordLike || filler.has(segment) || this.holds(segment),
    );
  }
}

/** "unitPrice" and "unit_price" as "unit price". */
export function wordsOfName(name: string): string {
  return foldText(name.replace(/([a-z])([A-Z])/g, "$1 $2").replaceAll("_", " "));
}
