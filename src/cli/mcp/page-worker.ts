import { ignoreErrors, whenAborted } from "../../core/async/abort.ts";
import { createError, describeError, type Result } from "../../core/messages/errors.ts";
import { toToolResult, type ToolResult } from "../../core/tool-result.ts";
import type { ToolProgress } from "../../engine/tools/tool-call.ts";
import { openWindow, type TaplineWindow } from "../browser/window.ts";
import { SetupError } from "../exit.ts";
import { say } from "../messages/say.ts";
import { connectPhones, type PhoneChoice } from "../phones/choose.ts";
import { failure, withNotes } from "./answers.ts";
import { reachAnyPhone } from "./any-phone.ts";
import { NoWindow, showQuestions } from "./attend-agent.ts";
import type { Job, Worker } from "./calls.ts";

export interface McpOptions extends PhoneChoice {
  headless?: boolean;
}

interface Started {
  window: TaplineWindow;
  /** The only phones that the agent gets, if the person chose any. */
  deviceIds: string[] | undefined;
  noWindow: NoWindow | undefined;
}

/** Carries out the tools' calls in the page, which it opens for the first of them. */
export class PageWorker implements Worker {
  readonly #options: McpOptions;
  #starting: Promise<Started> | undefined;
  #started: Started | undefined;
  /** Kept apart, so that a phone which never answers cannot keep the browser open. */
  #opening: Promise<TaplineWindow> | undefined;
  #isClosed = false;

  constructor(options: McpOptions) {
    this.#options = options;
  }

  async carryOut(job: Job): Promise<ToolResult> {
    let started: Started;
    try {
      started = await (this.#starting ??= this.#start());
    } catch (error) {
      this.#starting = undefined;
      return failure("human_required", say("mcp.setUp", { problem: `${describeError(error)}.` }));
    }
    const wasGone = started.window.link.gone.aborted;
    try {
      started.window.link.gone.throwIfAborted();
      return await this.#callPage(started, job);
    } catch {
      if (this.#started === started) this.#starting = this.#started = undefined;
      return failure("session_closed", say("mcp.windowGone"), wasGone ? "not_executed" : "outcome_unknown");
    }
  }

  async progress(callId: string): Promise<ToolProgress | null> {
    return (await this.#started?.window.link.call("tool_progress", { callId })) ?? null;
  }

  /** Stops the phones' input, and hands them back. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await ignoreErrors(async () => (await this.#opening)?.close());
  }

  async #start(): Promise<Started> {
    // The earlier browser must let go of the profile first.
    await ignoreErrors(async () => (await this.#opening)?.close());
    if (this.#isClosed) throw new Error(say("stopped"));
    const window = await (this.#opening = openWindow(this.#options));
    whenAborted(window.link.gone, () => void window.close());
    try {
      const { demo, device } = this.#options;
      // A temporary profile knows neither the person's holds nor their settings, and would forget a Stop.
      if (!window.hasOwnProfile && !demo) throw new SetupError(say("mcp.needsProfile"));
      const deviceIds =
        demo || device ? await connectPhones(window, { demo, device, isPersonThere: false }) : undefined;
      if (window.isVisible) showQuestions(window);
      const noWindow = window.isVisible ? undefined : new NoWindow(window.link);
      return (this.#started = { window, deviceIds, noWindow });
    } catch (error) {
      await window.close();
      throw error;
    }
  }

  async #callPage({ window, deviceIds, noWindow }: Started, job: Job): Promise<ToolResult> {
    const { callId, name, args, calledOff } = job;
    const { link } = window;
    if (calledOff.aborted || this.#isClosed)
      return toToolResult({ ok: false, error: createError("tools.calledOff") });
    const refusal = noWindow?.refusalOf(name, args);
    if (refusal) return failure("human_required", refusal);
    const reached = deviceIds ? undefined : await reachAnyPhone(window, job);
    if (reached) return reached;
    const answer = link.ask("call", "call_tool", { name, args, mcp: { callId, deviceIds } });
    whenAborted(calledOff, () => void ignoreErrors(() => link.call("call_off_tool", { callId })));
    const result: Result<unknown> = await answer;
    const { outcome, notes } = (await noWindow?.explain(result, args)) ?? { outcome: result, notes: [] };
    const isProfileMissed = !window.hasOwnProfile && ["open_session", "list_flows"].includes(name);
    return withNotes(toToolResult(outcome), isProfileMissed ? [...notes, say("browser.profileBusy")] : notes);
  }
}
