import { fault } from "../core/errors.ts";
import type { Endpoint, Profile } from "../core/profile.ts";
import { cleanEndpoint } from "../model/endpoint.ts";
import type { Store } from "../store/store.ts";

/** Saved endpoints. Their keys live only in this worker's memory, and each goes only to its own origin. */
export class Profiles {
  readonly #store: Store;
  readonly #keys = new Map<string, { origin: string; apiKey: string }>();

  constructor(store: Store) {
    this.#store = store;
  }

  async list(): Promise<(Profile & { hasKey: boolean })[]> {
    return (await this.#store.profiles()).map((profile) => ({
      ...profile,
      hasKey: this.#keyFor(profile) !== undefined,
    }));
  }

  /** An omitted key keeps the one in memory; an empty one forgets it. */
  async save(name: string, typed: Endpoint): Promise<void> {
    const { apiKey, ...endpoint } = cleanEndpoint(typed);
    await this.#store.saveProfile({ name, ...endpoint });
    if (apiKey) this.#keys.set(name, { origin: new URL(endpoint.baseUrl).origin, apiKey });
    else if (typed.apiKey !== undefined) this.#keys.delete(name);
  }

  /** With nothing named, the only saved profile is meant. */
  async resolve(model: string | Endpoint | undefined): Promise<Endpoint> {
    if (typeof model === "object") return cleanEndpoint(model);
    const saved = await this.#store.profiles();
    const profile = saved.find(({ name }) => (model === undefined ? saved.length === 1 : name === model));
    if (!profile)
      throw model === undefined ? fault("model.none") : fault("model.unknownProfile", { name: model });
    const { name, ...endpoint } = profile;
    return { ...endpoint, apiKey: this.#keyFor(profile) };
  }

  #keyFor({ name, baseUrl }: Profile): string | undefined {
    const key = this.#keys.get(name);
    return key?.origin === new URL(baseUrl).origin ? key.apiKey : undefined;
  }
}
