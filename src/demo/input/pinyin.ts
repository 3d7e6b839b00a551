import { label, row } from "../views/controls.ts";
import type { Theme } from "../views/theme.ts";
import type { Widget } from "../views/widget.ts";

export const candidateBarHeight = 34;

const dictionary = new Map([
  ["ni", ["你", "呢", "尼"]],
  ["hao", ["好", "号", "浩"]],
  ["nihao", ["你好", "拟好"]],
  ["shijie", ["世界", "时节"]],
  ["xiexie", ["谢谢", "写写"]],
  ["zhongwen", ["中文"]],
  ["beijing", ["北京", "背景"]],
]);
/** A real keyboard makes characters out of any letters at all. */
const guesses = ["和", "了", "的"];

/** The typed letters are always the last candidate. */
export function candidatesFor(composing: string): string[] {
  return composing === "" ? [] : [...(dictionary.get(composing.toLowerCase()) ?? guesses), composing];
}

export function candidateBar(theme: Theme, candidates: string[], choose: (text: string) => void): Widget {
  const candidate = (text: string): Widget =>
    label(
      text,
      { size: 19, color: theme.text },
      { height: candidateBarHeight, padding: [0, 12], radius: 8, onTap: () => choose(text) },
    );
  return row(candidates.map(candidate), { height: candidateBarHeight });
}
