import { abortable } from "../core/abort.ts";
import { lacksPermission, localSpaceOf } from "../model/local-network.ts";
import type { PageRelay } from "./api.ts";

/** Makes a model's requests: from this worker where it can, and through the page where Chrome allows only that. */
export class ModelFetch {
  relay: PageRelay | undefined;
  #lastId = 0;

  readonly fetch: typeof fetch = async (input, init = {}) => {
    const url = new URL(input instanceof Request ? input.url : input);
    // A worker may not send plain http to the LAN from a secure page, and has no way to show a permission prompt.
    const isMixed =
      location.protocol === "https:" && url.protocol === "http:" && localSpaceOf(url) === "local";
    const needsPage = isMixed || (await lacksPermission(url));
    return needsPage && this.relay ? this.#throughPage(this.relay, url, init, isMixed) : fetch(url, init);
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
