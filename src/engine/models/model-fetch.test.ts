import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { ModelFetch } from "./model-fetch.ts";

async function serve(listener: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
}

test("only a configured origin is contacted, and its redirect is not followed", async () => {
  let strayRequests = 0;
  const other = await serve((_, response) => response.end(String(++strayRequests)));
  const baseUrl = await serve((_, response) => response.writeHead(307, { location: other }).end());
  vi.stubGlobal("location", new URL("http://localhost/"));
  onTestFinished(() => void vi.unstubAllGlobals());
  const network = new ModelFetch(fetch);
  await expect(network.fetch(baseUrl)).rejects.toMatchObject({ key: "network.refused" });

  network.allow({ baseUrl });
  expect((await network.fetch(`${baseUrl}/models`, { redirect: "follow" })).status).toBe(307);
  await expect(network.fetch(other)).rejects.toMatchObject({ key: "network.refused" });
  expect(strayRequests).toBe(0);
});
