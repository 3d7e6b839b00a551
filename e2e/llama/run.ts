import * as v from "valibot";
import { protocolNames } from "../../src/core/endpoint-options.ts";
import { describeError } from "../../src/core/messages/errors.ts";
import { endpointSchema } from "../../src/core/records/profile.ts";
import { checks } from "./checks.ts";
import { apiKey, modelName, startLlamaServer } from "./server.ts";

let passed = 0;
let failed = 0;

try {
  const server = await startLlamaServer();
  await runChecks(server.baseUrl).finally(server.stop);
} catch (error) {
  failed++;
  console.error(describeError(error));
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed === 0 ? 0 : 1;

async function runChecks(baseUrl: string) {
  for (const protocol of protocolNames) {
    const endpoint = v.parse(endpointSchema, { protocol, baseUrl, model: modelName, apiKey });
    for (const [name, check] of Object.entries(checks)) {
      try {
        await check(endpoint);
        passed++;
        console.log(`ok   ${protocol}: ${name}`);
      } catch (error) {
        failed++;
        console.log(`FAIL ${protocol}: ${name}\n${describeError(error)}`);
      }
    }
  }
}
