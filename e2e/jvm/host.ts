import { once } from "node:events";
import { createServer, type AddressInfo, type Socket } from "node:net";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";

type Field = string | number | boolean | Uint8Array;

/** What the stubs can call, by name. A method gives a list of fields, or nothing. */
export type Services = Record<string, (...args: never[]) => unknown>;

/** A service throws this to make the stub throw. Its name is that of a Java class. */
export class JavaException extends Error {
  constructor(name: string, message: string) {
    super(message);
    this.name = name;
  }
}

/** Answers the calls of `stubs/tapline/Host.java` until the test ends, and gives the port. */
export async function serveStubs(services: Services) {
  async function answer([method, ...args]: [string, ...never[]]) {
    try {
      return line("return", ((await services[method]!(...args)) ?? []) as Field[]);
    } catch (error) {
      if (!(error instanceof JavaException)) throw error;
      return line("throw", [error.name, error.message]);
    }
  }

  function serve(socket: Socket) {
    createInterface(socket)
      .on(
        "line",
        (request) => void answer(JSON.parse(request) as [string]).then((text) => socket.write(text)),
      )
      // A killed JVM resets its connections.
      .on("error", () => undefined);
    socket.on("error", () => undefined);
  }

  const server = createServer({ noDelay: true }, serve).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return (server.address() as AddressInfo).port;
}

function line(outcome: string, fields: Field[]) {
  const bytes = fields.map((field) =>
    field instanceof Uint8Array ? Buffer.from(field) : Buffer.from(String(field)),
  );
  return `${[outcome, ...bytes.map((each) => each.toString("base64"))].join(" ")}\n`;
}
