import { abortable } from "../../core/async/abort.ts";
import { createError } from "../../core/messages/errors.ts";
import { lacksPermission, localSpaceOf } from "../../model/client/local-network.ts";
import type { PageRelay } from "../events.ts";

/** Makes a model's requests: from this worker where it can, and through the page where Chrome allows only that. */
export class ModelFetch {
  relay: PageRelay | undefined;
  #lastId = 0;
  readonly #origins = new Set<string>();
  readonly #send: typeof fetch;

  constructor(send: typeof fetch) {
    this.#send = send;
  }

  /** The page's Content-Security-Policy does not govern a worker, so this list does. */
  allow({ baseUrl }: { baseUrl: string }): void {
    this.#origins.add(new URL(baseUrl).origin);
  }

  readonly fetch: typeof fetch = async (input, asked = {}) => {
    const url = new URL(input instanceof Request ? input.url : input);
    if (!this.#origins.has(url.origin)) throw createError("network.refused", { origin: url.origin });
    const init = confined(asked);
    // A worker may not send plain http to the LAN from a secure page, and has no way to show a permission prompt.
    const isMixed =
      location.protocol === "https:" && url.protocol === "http:" && localSpaceOf(url) === "local";
    const needsPage = isMixed || (await lacksPermission(url));
    return needsPage && this.relay
      ? this.#throughPage(this.relay, url, init, isMixed)
      : this.#send(url, init);
  };

  async #throughPage(
    relay: PageRelay,
    url: URL,
    { signal, headers, ...init }: RequestInit,
    isMixed: boolean,
  ): Promise<Response> {
    const id = ++this.#lastId;
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => void relay.abort(id));
    const answer = relay.send(id, url.href, {
      ...init,
      headers: [...new Headers(headers)],
      ...(isMixed && { targetAddressSpace: "local" }),
    });
    const {
      type,
      status,
      headers: answerHeaders,
      body,
    } = await (signal ? abortable(answer, signal) : answer);
    // The constructor cannot make an opaque response, whose status is 0.
    return Object.defineProperties(new Response(body, { headers: answerHeaders }), {
      type: { value: type },
      status: { value: status },
      ok: { value: status >= 200 && status < 300 },
    });
  }
}

/** No cookies, no referrer and no redirect. A `no-cors` request must follow redirects, so it carries nothing. */
function confined(init: RequestInit): RequestInit {
  const anonymous = { ...init, credentials: "omit", referrerPolicy: "no-referrer" } as const;
  return init.mode === "no-cors"
    ? { ...anonymous, method: "GET", headers: {}, body: null }
    : { ...anonymous, redirect: "manual" };
}
