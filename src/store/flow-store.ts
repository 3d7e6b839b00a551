import type { FlowRecord } from "../core/flow-records.ts";
import type { ScreenshotRecord } from "../core/records.ts";
import type { UseDatabase } from "./schema.ts";

/** A flow's screenshots are filed under this, as a session's are under its id, so they outlive the session. */
export function pictureOwner(flowId: string): string {
  return `flow:${flowId}`;
}

export class FlowStore {
  readonly #use: UseDatabase;

  constructor(use: UseDatabase) {
    this.#use = use;
  }

  all(): Promise<FlowRecord[]> {
    return this.#use((database) => database.getAll("flows"));
  }

  get(flowId: string): Promise<FlowRecord | undefined> {
    return this.#use((database) => database.get("flows", flowId));
  }

  /** Stores the flow with its new pictures, and drops those that no recording names any more. */
  async put(flow: FlowRecord, pictures: readonly ScreenshotRecord[] = []): Promise<void> {
    await this.#write(flow.flowId, flow, pictures);
  }

  async delete(flowId: string): Promise<void> {
    await this.#write(flowId, undefined, []);
  }

  #write(flowId: string, flow: FlowRecord | undefined, added: readonly ScreenshotRecord[]): Promise<unknown> {
    const named = new Set(flow?.recordings.flatMap(({ pictures }) => [pictures.before, pictures.after]));
    return this.#use((database) => {
      const transaction = database.transaction(["flows", "screenshots"], "readwrite");
      const [flows, screenshots] = [transaction.objectStore("flows"), transaction.objectStore("screenshots")];
      const dropUnnamed = (ids: string[]): Promise<unknown> =>
        Promise.all(ids.filter((id) => !named.has(id)).map((id) => screenshots.delete(id)));
      return Promise.all([
        flow ? flows.put(flow) : flows.delete(flowId),
        ...added.map((picture) => screenshots.put(picture)),
        screenshots.index("sessionId").getAllKeys(pictureOwner(flowId)).then(dropUnnamed),
        transaction.done,
      ]);
    });
  }
}
