import type { Browser, CDPSession, Page } from "@playwright/test";

interface HeapUsage {
  usedSize: number;
  embedderHeapUsedSize: number;
  backingStorageSize: number;
}

/** Reads the heaps of a page and of its engine worker. Playwright opens no DevTools session to a worker. */
export class Inspector {
  readonly #browser: CDPSession;
  readonly #sessionIds: string[];
  #lastMessageId = 0;

  private constructor(browser: CDPSession, sessionIds: string[]) {
    this.#browser = browser;
    this.#sessionIds = sessionIds;
  }

  static async of(browser: Browser, page: Page): Promise<Inspector> {
    const session = await browser.newBrowserCDPSession();
    const { targetInfo: own } = await (await page.context().newCDPSession(page)).send("Target.getTargetInfo");
    const { targetInfos } = await session.send("Target.getTargets");
    const engine = targetInfos.find(
      ({ url, browserContextId }) => browserContextId === own.browserContextId && url.includes("/engine-"),
    );
    if (!engine) throw new Error("The browser lists no engine worker.");
    const attached = await Promise.all(
      [own, engine].map(({ targetId }) => session.send("Target.attachToTarget", { targetId })),
    );
    return new Inspector(
      session,
      attached.map(({ sessionId }) => sessionId),
    );
  }

  /** After collection: JavaScript objects, the DOM's objects and the contents of buffers. */
  async heapBytes(): Promise<number> {
    let bytes = 0;
    for (const sessionId of this.#sessionIds) {
      // What a finaliser lets go is freed only by the next collection.
      for (let pass = 0; pass < 2; pass++) await this.#send(sessionId, "HeapProfiler.collectGarbage");
      const usage = (await this.#send(sessionId, "Runtime.getHeapUsage")) as HeapUsage;
      bytes += usage.usedSize + usage.embedderHeapUsedSize + usage.backingStorageSize;
    }
    return bytes;
  }

  #send(sessionId: string, method: string): Promise<unknown> {
    const id = ++this.#lastMessageId;
    return new Promise((resolve, reject) => {
      const onMessage = ({ message }: { message: string }): void => {
        const answer = JSON.parse(message) as { id?: number; result?: unknown; error?: { message: string } };
        if (answer.id !== id) return;
        this.#browser.off("Target.receivedMessageFromTarget", onMessage);
        if (answer.error) reject(new Error(`${method}: ${answer.error.message}`));
        else resolve(answer.result);
      };
      this.#browser.on("Target.receivedMessageFromTarget", onMessage);
      this.#browser
        .send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify({ id, method }) })
        .catch(reject);
    });
  }
}
