import { McpServer, type Tool } from "@modelcontextprotocol/server";
import { serveStdio, StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { deferred, ignoreErrors, whenAborted } from "../../core/async/abort.ts";
import { systemClock } from "../../core/async/clock.ts";
import { watchForInterruption } from "../interruption.ts";
import { say } from "../messages/say.ts";
import { version } from "../package.ts";
import { Calls, type Request } from "./calls.ts";
import { PageWorker, type McpOptions } from "./page-worker.ts";
// `npx vitest run reference --update` makes it from the tool table, so that listing loads no engine.
import tableTools from "./tools.generated.json" with { type: "json" };

const waitTool: Tool = {
  name: "wait",
  description: say("mcp.wait"),
  inputSchema: { type: "object", properties: { callId: { type: "string" } }, required: ["callId"] },
  annotations: { readOnlyHint: true },
};

/** Serves the tools on stdio, until the client goes or a signal comes. */
export async function serveMcp(options: McpOptions): Promise<void> {
  const worker = new PageWorker(options);
  const calls = new Calls(worker, systemClock);
  const ended = deferred();
  const transport = new StdioServerTransport();
  const connection = serveStdio(() => createServer(calls), { transport });

  // The SDK tells of neither a closed pipe, nor the cancellation of a request that it has answered.
  const { onmessage, onclose } = transport;
  transport.onmessage = (message) => {
    if ("method" in message && message.method === "notifications/cancelled")
      calls.noteCancelled(message.params?.requestId as Request["id"]);
    onmessage?.(message);
  };
  transport.onclose = () => {
    onclose?.();
    ended.resolve();
  };
  whenAborted(watchForInterruption(), ended.resolve);

  await ended.promise;
  await Promise.all([worker.close(), connection.close()]);
}

/** The handlers are set directly, since the engine checks the arguments, and names what is wrong with them. */
function createServer(calls: Calls): McpServer {
  const mcp = new McpServer({ name: "tapline", version }, { instructions: say("mcp.instructions") });
  const { server } = mcp;
  server.registerCapabilities({ tools: {} });
  server.setRequestHandler("tools/list", () => ({ tools: [...(tableTools as unknown as Tool[]), waitTool] }));
  server.setRequestHandler("tools/call", async ({ params: { name, arguments: args = {} } }, { mcpReq }) => {
    const progressToken = mcpReq._meta?.progressToken;
    let progress = 0;
    const report = (message: string): void => {
      if (progressToken === undefined) return;
      const params = { progressToken, progress: ++progress, message };
      void ignoreErrors(() => mcpReq.notify({ method: "notifications/progress", params }));
    };
    const request = { id: mcpReq.id, cancelled: mcpReq.signal, report };
    return {
      ...(await (name === waitTool.name
        ? calls.wait(args.callId, request)
        : calls.call(name, args, request))),
    };
  });
  return mcp;
}
