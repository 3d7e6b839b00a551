import { percentDecode } from "../../core/percent-decode.ts";
import { namesAnAddressee, pairsOf, parseAddress } from "../../links/address.ts";
import { matchTemplate } from "../../links/match-template.ts";
import { registry } from "../../links/registry.ts";
import { readingsOf, splitCamelCase } from "../risk/tokens.ts";

const english = ["pay", "transfer", "send", "publish", "share"];
/** 支付宝 is Alipay's name. */
const chinese = /支付(?![宝寶])|付款|[转轉][账帐賬帳]|[汇匯]款|[发發传傳]送|[发發][布佈表]|分享/u;

/**
 * Finds a word, such as "pay", that means that only the user may open the link. Words in the fixed part of a
 * matching curated template do not count.
 */
export function handOverWordIn(url = "", action = ""): string | undefined {
  const word = firstWordIn(routeTextsOf(url));
  const isExcused = (): boolean =>
    registry.some(({ template }) => {
      const filled = template === undefined ? undefined : matchTemplate(template, url);
      return filled !== undefined && firstWordIn(filled) === undefined;
    });
  return word === undefined || isExcused() ? firstWordIn([action]) : word;
}

/**
 * Every part of the URL except query values, which are user text. It is split before it is decoded, so that
 * an escape cannot act as a delimiter.
 */
function routeTextsOf(url: string): string[] {
  const address = parseAddress(url);
  const { scheme, authority, path, query, fragment } = address;
  // A fragment can be a route, with a query of its own.
  const [route = "", ...routeQuery] = fragment.split("?");
  return [
    scheme,
    ...(namesAnAddressee(address) ? [] : [authority ?? "", ...withoutValues(path)]),
    ...withoutValues(route),
    ...[...query, ...pairsOf(routeQuery.join("?"))].map(({ key }) => key),
  ];
}

/** `google.navigation:q=…` and `#token=…` are queries without a question mark. */
function withoutValues(path: string): string[] {
  return /^\w+=/.test(path) && !path.includes("/") ? pairsOf(path).map(({ key }) => key) : [path];
}

function firstWordIn(texts: readonly string[]): string | undefined {
  return texts
    .map(percentDecode)
    .flatMap((text) => [...readingsOf(text), ...readingsOf(splitCamelCase(text))])
    .map((words) => words.find((word) => english.includes(word)) ?? chinese.exec(words.join(""))?.[0])
    .find((word) => word !== undefined);
}
