import { refuseUnlessItSeesSeveral } from "../agent/model-planner.ts";
import type { Session } from "../agent/session.ts";
import { fault } from "../core/errors.ts";
import type { SessionRecord } from "../core/records.ts";
import type { Assignment } from "./assignment.ts";
import { ModelRun, type ModelRunParts } from "./model-run.ts";
import type { ModelReference } from "./models.ts";
import type { Drive, SessionDetail, Sessions } from "./sessions.ts";

type Parts = Omit<ModelRunParts, "session" | "model"> & { sessions: Sessions };

/** Starts the sessions that a model drives. */
export class ModelRuns {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async run(assignment: Assignment, model: ModelReference): Promise<SessionDetail> {
    const { endpoint } = await this.#parts.models.choose(model);
    if (assignment.deviceIds.length > 1) refuseUnlessItSeesSeveral(endpoint);
    const about = { model: endpoint.model, profile: profileOf(model) };
    return this.#parts.sessions.run(assignment, about, (session) => this.on(session, model));
  }

  /** Throws unless the model is set up. */
  async nameOf(model: ModelReference): Promise<string> {
    return (await this.#parts.models.choose(model)).endpoint.model;
  }

  on(session: Session, model: ModelReference): ModelRun {
    return new ModelRun({ ...this.#parts, session, model });
  }

  /** For an interrupted session. One that a script drove needs nothing. */
  takeUp(stored: SessionRecord, profile: string | undefined): Drive | undefined {
    if (stored.model === null) return undefined;
    const model = profile ?? stored.profile;
    if (model === null) throw fault("model.none");
    return (session) => this.on(session, model);
  }
}

export function profileOf(model: ModelReference | undefined): string | null {
  return typeof model === "string" ? model : null;
}
