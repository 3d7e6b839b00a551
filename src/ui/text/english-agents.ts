import { translator } from "./text.ts";

/** The text of the Agents page. */
export const t = translator({
  "agents.title": "Agents",
  "agents.lead": "Another agent can use Tapline as its hands and eyes, under the same approvals as a model.",
});
