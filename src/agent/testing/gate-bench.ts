import type { Action } from "../../core/actions.ts";
import type { Allowance } from "../../core/allowance.ts";
import type { Opinion } from "../approval/second-looks.ts";
import type { Replaying } from "../intent.ts";
import { after, bench } from "./bench.ts";

export const tap = { action: "tap", x: 130, y: 160 } as const;
export const typing = { action: "type", text: "hello" } as const;
export const enter = { action: "key", key: "enter" } as const;
export const button = (text: string) =>
  `<node class="android.widget.Button" text="${text}" clickable="true" enabled="true" bounds="[0,340][300,440]"/>`;
export const field = (attributes = "") =>
  `<node class="android.widget.EditText" text="hello" ${attributes} focused="true" clickable="true" enabled="true" bounds="[320,340][1080,440]"/>`;

/** A session on a screen with these nodes, whose person denies everything. */
export function on(nodes: string | undefined, ...setUp: Parameters<typeof bench>) {
  const parts = bench(...setUp);
  const { session, hooks, log } = parts;
  hooks.nodes = nodes;
  hooks.onQuestion = () => "denied";
  return {
    ...parts,
    inputs: () => log.filter((entry) => !/^(step|hand|session)/.test(entry)),
    reasons: () => parts.questions.map(({ reason }) => reason),
    /** Gives the session a model that answers every second look alike. Returns what it is asked. */
    withSecondLook: (opinion: Opinion) => {
      const asked: unknown[] = [];
      session.secondLooks.askModel = (_, target) => {
        asked.push(target);
        return Promise.resolve(opinion);
      };
      return asked;
    },
    /** Has the person answer the next question with this button, and deny those after it. */
    alwaysAllowNext: (kind: Allowance["kind"]) => {
      hooks.onQuestion = () => {
        const offer = parts.questions.at(-1)!.offers.find((each) => each.kind === kind)!;
        parts.allowances.push({ ...offer, allowanceId: kind, createdAt: Date.now() });
        hooks.onQuestion = () => "denied";
        return "approved";
      };
    },
    /** The action's verdict, or its error. */
    act: async (action: Action, effect?: string, replay?: Replaying) => {
      const { observationId } = (await after(session.observe())).facts;
      const acting = session.act({
        observationId,
        action,
        rationale: effect ? { effect } : {},
        ...(replay && { replay }),
      });
      return after(
        acting.then(
          ({ verdict }) => verdict,
          (error: unknown) => error,
        ),
      );
    },
  };
}
