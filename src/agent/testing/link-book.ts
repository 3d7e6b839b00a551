import type { LinkBook } from "../../links/book.ts";

export function memoryLinkBook(): LinkBook {
  return { ids: () => Promise.resolve([]) };
}
