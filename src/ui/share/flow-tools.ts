import { CodedError, type Result } from "../../core/messages/errors.ts";
import { call } from "../engine.ts";
import type { FlowTools } from "./standalone-flow.ts";

async function valueOf<Value>(request: Promise<Result<Value>>): Promise<Value> {
  const result = await request;
  if (result.ok) return result.value;
  throw new CodedError(result.error);
}

export const flowTools: FlowTools = {
  exported: async (flowId) => (await valueOf(call("export_flow", { flowId }))).text,
  read: (source) => valueOf(call("read_flow", { source })),
  edit: async (source, edit) => (await valueOf(call("edit_flow", { source, edit }))).source,
};
