import { BasicStore } from "./basic-store.ts";
import { BatchStore } from "./batch-store.ts";
import { BulkStore } from "./bulk-store.ts";
import { FlowStore } from "./flow-store.ts";
import { SessionEraser } from "./session-eraser.ts";

/** Everything that outlives the page. It holds nothing in memory, so any two agree. */
export class Store extends BasicStore {
  readonly flows = new FlowStore(this.use);
  readonly batches = new BatchStore(this.use);
  readonly eraser = new SessionEraser(this.use);
  readonly bulk = new BulkStore(this.use);
}
