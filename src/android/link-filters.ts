import { linesOf, type Command } from "./command.ts";

/** One intent filter of an activity, under one of its schemes. Older versions print no hosts or paths. */
export interface LinkFilter {
  scheme: string;
  /** One that begins with a dot stands for every host that ends so, and an empty one for any host. */
  hosts: string[];
  /** Whole paths, beginnings of paths or patterns, as the app wrote them. */
  paths: string[];
}

export function packageDumpCommand(packageName: string): Command {
  return { argv: ["dumpsys", "package", packageName], timeoutMs: 5000 };
}

/** Receivers and services list schemes too, but `am start` cannot open those. */
export function parseLinkFilters(text: string): LinkFilter[] {
  const filters: LinkFilter[] = [];
  let table = "";
  let section = "";
  let scheme = "";
  for (const line of linesOf(text.replace(/^\uFEFF/, ""))) {
    const content = line.trimStart();
    const depth = line.length - content.length;
    if (content === "") continue;
    if (depth === 0) {
      table = content;
      section = "";
    } else if (depth === 2) {
      section = content;
      scheme = "";
    } else if (table !== "Activity Resolver Table:" || section !== "Schemes:") continue;
    else if (depth === 6) scheme = /^(\S+):$/.exec(content)?.[1] ?? "";
    else if (scheme === "") continue;
    else if (depth === 8) filters.push({ scheme, hosts: [], paths: [] });
    else {
      const host = /^Authority: "([^"]*)"/.exec(content)?.[1];
      const path = /^Path: "PatternMatcher\{\w+: (.*)\}"$/.exec(content)?.[1];
      if (host !== undefined) filters.at(-1)?.hosts.push(host);
      if (path !== undefined) filters.at(-1)?.paths.push(path);
    }
  }
  return filters;
}

export function schemesOf(filters: readonly LinkFilter[]): string[] {
  return [...new Set(filters.map(({ scheme }) => scheme))].sort();
}
