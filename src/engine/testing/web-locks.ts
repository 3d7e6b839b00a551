interface Request {
  name: string;
  mode: LockMode;
}

/** The browser's `navigator.locks`, which Node lacks: first come, first served, by name. */
export function webLocks() {
  const held = new Set<Request>();
  const pending = new Map<Request, () => void>();

  const isGrantable = (request: Request): boolean =>
    ([...pending.keys()].find(({ name }) => name === request.name) ?? request) === request &&
    [...held].every(
      ({ name, mode }) => name !== request.name || (mode === "shared" && request.mode === "shared"),
    );

  function serve(): void {
    for (const [request, grant] of pending) {
      if (!isGrantable(request)) continue;
      pending.delete(request);
      held.add(request);
      grant();
    }
  }

  type Work = (lock: Request | null) => unknown;

  async function request(name: string, ...rest: [Work] | [LockOptions, Work]): Promise<unknown> {
    const [options, work]: [LockOptions, Work] = rest.length === 1 ? [{}, rest[0]] : rest;
    const { mode = "exclusive", signal, ifAvailable } = options;
    const asked = { name, mode };
    signal?.throwIfAborted();
    if (ifAvailable && !isGrantable(asked)) return work(null);
    await new Promise<void>((resolve, reject) => {
      pending.set(asked, resolve);
      signal?.addEventListener("abort", () => {
        if (pending.delete(asked)) reject(signal.reason as Error);
        serve();
      });
      serve();
    });
    try {
      return await work(asked);
    } finally {
      held.delete(asked);
      serve();
    }
  }

  return { request, query: () => Promise.resolve({ held: [...held], pending: [...pending.keys()] }) };
}
