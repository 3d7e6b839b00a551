import type { Endpoint } from "../../core/records/profile.ts";
import type { Prompt, Protocol } from "../protocols/protocol.ts";

/** The servers that refused their protocol's optional field, so that later steps upload the screenshot once. */
const strictServers = new Set<string>();

export function requestBody(endpoint: Endpoint, protocol: Protocol, prompt: Prompt): string {
  const { extraBody = {} } = endpoint;
  const unwanted = [
    strictServers.has(serverOf(endpoint)) && protocol.optionalField,
    "stream" in extraBody && !extraBody.stream && "stream_options",
  ];
  const own = Object.entries(protocol.body(endpoint.model, prompt)).filter(
    ([field]) => !unwanted.includes(field),
  );
  const fields = Object.entries({ ...Object.fromEntries(own), ...extraBody });
  return JSON.stringify(Object.fromEntries(fields.filter(([, value]) => value !== null)));
}

/** Leaves the protocol's optional field out of every later request to this model. */
export function dropOptionalField(endpoint: Endpoint): void {
  strictServers.add(serverOf(endpoint));
}

function serverOf({ protocol, baseUrl, model }: Endpoint): string {
  return `${protocol} ${baseUrl} ${model}`;
}
