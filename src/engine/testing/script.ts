import type { Action } from "../../core/actions.ts";
import type { Result } from "../../core/messages/errors.ts";
import type { Settings } from "../../core/settings.ts";
import type { CommandArguments, CommandName, CommandValue } from "../api.ts";

/** Calls the engine's commands through `send`, which may lead to a page or to an engine in this process. */
export function createScript(send: (name: string, args: unknown) => Promise<Result<unknown>>) {
  async function call<Name extends CommandName>(name: Name, args: CommandArguments<Name>) {
    const result = await send(name, args);
    if (!result.ok) throw new Error(`${name} gave ${result.error.code}: ${result.error.message}`);
    return result.value as CommandValue<Name>;
  }

  async function refusal(name: string, args: unknown) {
    const result = await send(name, args);
    if (result.ok)
      throw new Error(`${name} should have failed, but gave ${JSON.stringify(result.value).slice(0, 400)}`);
    return result.error;
  }

  /** A session that keeps track of its latest observation. */
  async function openSession(deviceId: string, limits: Partial<Settings> = {}) {
    const { sessionId } = await call("open_session", { deviceIds: [deviceId], objective: "A test", limits });
    const session = {
      sessionId,
      observation: await call("observe", { sessionId }),
      async observe(options: Omit<CommandArguments<"observe">, "sessionId"> = {}) {
        return (session.observation = await call("observe", { sessionId, ...options }));
      },
      async act(action: Action) {
        const { observationId } = session.observation;
        const { verdict, observation } = await call("act", { sessionId, observationId, action });
        session.observation = observation;
        return verdict;
      },
      refused: (action: unknown) =>
        refusal("act", { sessionId, observationId: session.observation.observationId, action }),
      close: () => call("close_session", { sessionId, outcome: "unknown" }),
    };
    return session;
  }

  return { send, call, refusal, openSession };
}
