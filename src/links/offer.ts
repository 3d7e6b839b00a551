import type { App } from "../android/apps.ts";
import type { LinkEntry } from "../core/records/link.ts";
import { shorten } from "../core/messages/template.ts";
import { takesAnyHost } from "./catalog.ts";
import { curatedApps, registry } from "./registry.ts";
import { isSettingsPage, literalsOf, signatureOf } from "./template.ts";

const maxOffered = 6;

/** Pages that many apps have. Their words rank the links of an app that the task names, and name no app. */
const commonPages: Record<string, string[]> = {
  search: ["find", "look up", "look for", "搜", "查找"],
  profile: ["user", "account", "主页", "用户"],
  video: ["watch", "视频"],
  live: ["直播"],
  item: ["product", "商品"],
  product: ["item", "商品"],
  note: ["笔记"],
  home: ["首页"],
  chat: ["message", "channel", "聊天", "消息"],
  draft: ["message", "send", "消息"],
  share: ["分享"],
  album: ["专辑"],
  track: ["song", "歌"],
};

/** Parts of package names and URLs that tell nothing. */
const noise = /^(?:com|org|net|android|google|app|apps|mobile|example|www|https?|learned|.{0,2})$/;

/** A learned template must have worked, and must say where it leads. */
export function isOfferable({ origin, template = "", verified, hijacked }: LinkEntry): boolean {
  return hijacked === 0 && (origin !== "learned" || (verified > 0 && !takesAnyHost(template)));
}

export function offerableOn(apps: readonly App[], entries: readonly LinkEntry[]): LinkEntry[] {
  const installed = new Set(apps.map((app) => app.package));
  return entries.filter((link) => isOfferable(link) && (isSettingsPage(link) || installed.has(link.package)));
}

/**
 * The few links of these apps that fit the task, best first. The order ignores counts, so it is stable during
 * a run.
 */
export function linksForTask(task: string, apps: readonly App[], entries: readonly LinkEntry[]): LinkEntry[] {
  const says = saysAny(task);
  return offerableOn(apps, entries)
    .map((link) => {
      const words = wordsOf(link);
      // To name Settings says nothing about which of its many pages is meant.
      const namesApp = !isSettingsPage(link) && says(namesOf(link.package, apps));
      const namesPage = says(keywordsOf(link, words));
      const fitsPage = says(words.flatMap((word) => [word, ...(commonPageTerms(word) ?? [])]));
      return { link, score: namesApp || namesPage ? 3 * +namesApp + 2 * +namesPage + +fitsPage : 0 };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, maxOffered)
    .map(({ link }) => link);
}

/** As a planner is shown it. A curated id says where it leads; any other needs its app and template. */
export function describeLink(link: LinkEntry): string {
  if (link.origin === "curated") return `${signatureOf(link)}${link.unverified ? " unverified" : ""}`;
  return `${signatureOf(link)} opens ${shorten(link.template ?? link.action ?? "", 160)} in ${link.package}`;
}

/** Gives a test of whether the task has any of some terms, as whole words. */
export function saysAny(task: string): (terms: readonly string[]) => boolean {
  const said = spaced(task);
  return (terms) => terms.map(spaced).some((term) => term.trim() !== "" && said.includes(term));
}

/** What a task may call an app. */
export function namesOf(packageName: string, apps: readonly App[]): string[] {
  const label = apps.find((app) => app.package === packageName)?.label ?? "";
  const curated = curatedApps.find((app) => app.package === packageName)?.labels;
  return [label, ...(curated ?? tellingWords(packageName))];
}

function keywordsOf({ id, origin }: LinkEntry, words: string[]): string[] {
  if (origin === "curated") return registry.find((link) => link.id === id)?.keywords ?? [];
  return origin === "own" ? words.filter((word) => !commonPageTerms(word)) : [];
}

function wordsOf({ id, origin, template = "" }: LinkEntry): string[] {
  if (origin === "learned") return tellingWords(literalsOf(template.replace(/^[^:]*|\?.*/g, "")).join(" "));
  // What comes before the first dot is the app.
  return tellingWords(id.slice(id.indexOf(".") + 1));
}

function commonPageTerms(word: string): string[] | undefined {
  return Object.hasOwn(commonPages, word) ? commonPages[word] : undefined;
}

function tellingWords(name: string): string[] {
  return name
    .split(/[^\p{L}]+|(?<=\p{Ll})(?=\p{Lu})/u)
    .map((word) => word.toLowerCase())
    .filter((word) => !noise.test(word));
}

/** Words between spaces, without a plural's s. Chinese has no spaces, so each of its characters is a word. */
function spaced(text: string): string {
  const words = text
    .normalize("NFKC")
    .toLowerCase()
    .match(/\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}])+/gu);
  return ` ${(words ?? []).map((word) => word.replace(/(?<=.{3})s$/, "")).join(" ")} `;
}
