import type { Contents } from "../../core/archive.ts";
import { bridgeOfDevice } from "../../core/bridge-address.ts";

/** A bridged phone's id holds its bridge's whole address, where a token may be all that guards the phone. */
export function withoutPrivateAddresses(contents: Contents): Contents {
  const { sessions, steps } = contents;
  const urls = sessions
    .flatMap(({ deviceIds }) => deviceIds.flatMap((deviceId) => bridgeOfDevice(deviceId) ?? []))
    .filter(({ href, origin }) => href !== `${origin}/`)
    // The longest first, so that one which begins with another leaves no remainder.
    .sort((a, b) => b.href.length - a.href.length);
  // The id is also a key, and a part of messages. The number keeps two phones behind one host apart.
  const json = urls.reduce(
    (text, { href, origin }, index) =>
      text.replaceAll(JSON.stringify(href).slice(1, -1), () => `${origin}/…${index + 1}`),
    JSON.stringify({ sessions, steps }),
  );
  return { ...contents, ...(JSON.parse(json) as Pick<Contents, "sessions" | "steps">) };
}
