import type { DemoControl } from "../control.ts";

type Remote<Methods> = {
  [Name in keyof Methods]: Methods[Name] extends (...args: infer Args) => infer Value
    ? (...args: Args) => Promise<Awaited<Value>>
    : never;
};

export type RemotePhone = ReturnType<typeof remotePhone>;

/** A test's handle on a demo phone. `invoke` calls a method of its control object, wherever that runs. */
export function remotePhone(invoke: (method: string, args: unknown[]) => Promise<unknown>) {
  const control = new Proxy({} as Remote<DemoControl>, {
    get: (_, method) =>
      method === "then" ? undefined : (...args: unknown[]) => invoke(String(method), args),
  });
  return {
    control,
    /** Where a label is, in action coordinates. */
    pointOf: async (label: string) => {
      const found = await control.locate(label);
      if (!found) throw new Error(`"${label}" is not on the phone's screen`);
      const { x, y, screen } = found;
      return {
        x: Math.round((999 * x) / (screen.width - 1)),
        y: Math.round((999 * y) / (screen.height - 1)),
      };
    },
    touchCount: async () => {
      return (await control.inputLog()).filter(({ type }) => type === "down").length;
    },
  };
}
