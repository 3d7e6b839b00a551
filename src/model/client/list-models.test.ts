import { expect, test, vi } from "vitest";
import { protocolNames } from "../../core/endpoint-options.ts";
import { listModels } from "./list-models.ts";
import { apiKey, client, errorOf, wire } from "../testing/wire.ts";

function listFrom(...pages: unknown[]) {
  const { endpoint, io } = client({ baseUrl: "http://127.0.0.1/v1?v=1" });
  const send = vi.fn<typeof fetch>(() => Promise.resolve(Response.json(pages.shift())));
  return { names: listModels(endpoint, { ...io, fetch: send }), send };
}

test.each(protocolNames)("models are listed in order, once each, with the key of %s", async (protocol) => {
  const { endpoint, io } = await wire({ protocol }, { apiKey, models: ["vl-32b", "vl-8b", "eyes", "eyes"] });
  expect(await listModels({ ...endpoint, model: "" }, io)).toEqual(["eyes", "vl-8b", "vl-32b"]);
  const wrong = await errorOf(listModels({ ...endpoint, apiKey: "sk-test-wrong" }, io));
  expect(wrong.messageKey).toBe("model.key");
});

test("pages are followed, with the URL's query and without redirects", async () => {
  const { names, send } = listFrom(
    { data: [{ id: "a" }], has_more: true, last_id: "a" },
    { data: [{ id: "b" }] },
  );
  expect(await names).toEqual(["a", "b"]);
  expect(send).toHaveBeenLastCalledWith(
    "http://127.0.0.1/v1/models?v=1&after_id=a",
    expect.objectContaining({ method: "GET", redirect: "manual", credentials: "omit" }),
  );
});

test.each([
  [{ data: null }, []],
  [[{ id: "a" }, { name: "no id" }], ["a"]],
])("the list %j is read", async (page, expected) => {
  expect(await listFrom(page).names).toEqual(expected);
});

test.each([
  [{ error: "Unexpected endpoint or method." }, "model.notFound"],
  [{ status: "ok" }, "model.noList"],
])("the answer %j is no list", async (page, key) => {
  expect((await errorOf(listFrom(page).names)).messageKey).toBe(key);
});
