import { recounted, type LearnedLink, type OwnLink } from "../../core/records/link.ts";
import { LinkCatalog, type LinkStorage } from "../../links/catalog.ts";

export function memoryStorage(own: OwnLink[] = []): LinkStorage {
  const learned = new Map<string, LearnedLink>();
  return {
    own: () => Promise.resolve(own),
    learned: () => Promise.resolve([...learned.values()]),
    count(shape, change) {
      const after = recounted(shape, learned.get(shape.id), change);
      if (after) learned.set(shape.id, after);
      else learned.delete(shape.id);
      return Promise.resolve();
    },
    forget(id) {
      if (id === undefined) learned.clear();
      else learned.delete(id);
      return Promise.resolve();
    },
  };
}

export function memoryLinkCatalog(): LinkCatalog {
  return new LinkCatalog(memoryStorage());
}
