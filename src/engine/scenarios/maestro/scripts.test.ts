import { expect, test } from "vitest";
import { holdClock } from "../../testing/simulated-time.ts";
import { onTestApp } from "../../testing/test-app-flows.ts";

const origin = "http://127.0.0.1:8100";

/** Runs each text as a script file of its own, in `scripts/`. */
function scripts(texts: string[], files: Record<string, string> = {}) {
  const paths = texts.map((_, at) => `scripts/${at}.js`);
  const steps = paths.map((path) => `- runScript: ${path}`).join("\n");
  return { steps, files: { ...files, ...Object.fromEntries(paths.map((path, at) => [path, texts[at]!])) } };
}

test("declarations end with their script, output lasts, and an unknown name is undefined", async () => {
  const { pass } = await onTestApp();
  const { steps, files } = scripts([
    "const leaf = 1; output.cups = [4, 5]; output.guest = {name: 'Ada'}; output.twice = (n) => 2 * n",
    "const leaf = 2",
    "console.log(typeof leaf, Boolean(neverSet), parseInt('7'))",
    "console.log(output.cups.length, output.cups[0], output.guest.name, output.twice(4))",
  ]);
  // Without its braces, an evalScript is only a text.
  const inline = "- evalScript: ${console.log('for 2 $')}\n- evalScript: console.log('never')";
  expect((await pass(`${steps}\n${inline}`, { files })).logged).toEqual([
    "undefined false 7",
    "2 4 Ada 8",
    "for 2 $",
  ]);
});

test("a value may hold a backslash and a line break, and cannot replace a global", async () => {
  const { pass } = await onTestApp();
  const { steps, files } = scripts([
    "output.kept = 1",
    "console.log(JSON.stringify(maestro.copiedText + ODD), output.kept, maestro.platform)",
  ]);
  const env = { ODD: "\\\n", output: "x", maestro: "y" };
  const { logged } = await pass(`- setClipboard: "a\\\\\\nb"\n${steps}`, { files, env });
  expect(logged).toEqual([`${JSON.stringify("a\\\nb\\\n")} 1 android`]);
});

test("faker has providers and expressions", async () => {
  const { pass } = await onTestApp();
  const { steps, files } = scripts([
    "console.log(faker.name().firstName())",
    "console.log(faker.expression('#{name.firstName} #{name.lastName}'))",
    `console.log(faker.expression("#{number.numberBetween '3' '7'}"))`,
  ]);
  expect((await pass(steps, { files })).logged).toEqual(
    [/^[a-z]+$/i, /^[a-z]+ [a-z']+$/i, /^[3-6]$/].map((form) => expect.stringMatching(form)),
  );
});

test("a script's error fails the flow with its words and its line, and there is no require", async () => {
  const { fail } = await onTestApp();
  const reasonOf = async (text: string) => {
    const { steps, files } = scripts([text]);
    return (await fail(steps, { files })).reason?.message;
  };
  expect(await reasonOf("let cups = 0\nthrow new Error('no water')")).toContain(
    "scripts/0.js:2 failed with “Error: no water”",
  );
  expect(await reasonOf("require('fs')")).toContain("not a function");
});

test("assertTrue judges its value as a condition does", async () => {
  const { pass, fail } = await onTestApp();
  await pass("- assertTrue: ${3 - 1}");
  expect((await fail("- assertTrue: ${2 - 2}")).reason?.code).toBe("flow_mismatch");
});

test("http sends headers, a body and a form with files beside the script, and gives the response", async () => {
  const received: unknown[] = [];
  async function answer(request: Request) {
    const { method, headers } = request;
    const isForm = headers.get("content-type")?.startsWith("multipart/");
    const parts = isForm ? [...(await new Response(request.body, { headers }).formData())] : [];
    const form = parts.map(async ([name, part]) => `${name}=${await new Response(part).text()}`);
    const body = isForm ? (await Promise.all(form)).join() : await request.text();
    received.push([method, headers.get("x-guest"), body]);
    const response = Response.json({ tea: "Assam" });
    for (const value of ["a", "b"]) response.headers.append("X-Blend", value);
    return response;
  }
  const fetch = (url: unknown, init?: RequestInit) => holdClock(answer(new Request(url as string, init)));
  const { pass } = await onTestApp(undefined, {}, { fetch });
  const { steps, files } = scripts(
    [
      `const {ok, status, body, headers} = http.get('${origin}/tea', {headers: {'X-Guest': 'Ada'}})
console.log(ok, status, json(body).tea, headers['content-type'], headers['x-blend'])`,
      `http.post('${origin}/tea', {body: JSON.stringify({cups: 2})})`,
      `http.post('${origin}/tea', {multipartForm: {
  kind: 'menu', front: {filePath: '../menus/front.txt', mediaType: 'text/plain'}, back: {filePath: 'back.txt'}}})`,
    ],
    { "menus/front.txt": "Teas", "scripts/back.txt": "Cakes" },
  );
  const { logged } = await pass(steps, { files, allowOrigins: [origin] });
  expect(logged).toEqual(["true 200 Assam application/json a, b"]);
  expect(received).toEqual([
    ["GET", "Ada", ""],
    ["POST", null, '{"cups":2}'],
    ["POST", null, "kind=menu,front=Teas,back=Cakes"],
  ]);
});
