import { parseAddress, piecesOf } from "./address.ts";
import { literalsOf, placeholdersOf } from "./template.ts";

/**
 * If the URL is one of the template's: what stands for its placeholders, apart from those of query values.
 * The query may come in any order and leave out what is not fixed, but may add nothing.
 */
export function matchTemplate(template: string, url: string): string[] | undefined {
  const form = parseAddress(template);
  const given = parseAddress(url);
  const [formPieces, givenPieces] = [piecesOf(form), piecesOf(given)];
  if (form.scheme !== given.scheme || formPieces.length !== givenPieces.length) return undefined;
  const queryFits =
    given.query.every(({ key, value }) =>
      form.query.some((pair) => pair.key === key && valuesIn(pair.value, value)),
    ) &&
    form.query.every(
      ({ key, value }) => placeholdersOf(value).length > 0 || given.query.some((pair) => pair.key === key),
    );
  const parts = [
    valuesIn(form.authority?.toLowerCase() ?? "", given.authority?.toLowerCase() ?? ""),
    ...formPieces.map((piece, index) => valuesIn(piece, givenPieces[index] ?? "")),
    valuesIn(form.fragment, given.fragment),
  ];
  return queryFits && parts.every((values) => values !== undefined) ? parts.flat() : undefined;
}

function valuesIn(form: string, text: string): string[] | undefined {
  const [first = "", ...literals] = literalsOf(form);
  if (!text.startsWith(first)) return undefined;
  const values: string[] = [];
  let at = first.length;
  for (const [index, literal] of literals.entries()) {
    const end = index === literals.length - 1 ? text.length - literal.length : text.indexOf(literal, at);
    if (end < at || !text.startsWith(literal, end)) return undefined;
    values.push(text.slice(at, end));
    at = end + literal.length;
  }
  return at === text.length ? values : undefined;
}
