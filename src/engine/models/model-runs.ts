import { refuseUnlessItSeesSeveral } from "../../agent/loop/model-planner.ts";
import type { Session } from "../../agent/session/session.ts";
import { createError } from "../../core/messages/errors.ts";
import type { SessionRecord } from "../../core/records/records.ts";
import type { Drive, SessionDetail, Sessions } from "../sessions/sessions.ts";
import type { TaskRequest } from "../sessions/task-request.ts";
import { ModelRun, type ModelRunDeps } from "./model-run.ts";
import type { ModelReference } from "./models.ts";

type Deps = Omit<ModelRunDeps, "session" | "model"> & { sessions: Sessions };

/** Starts the sessions that a model drives. */
export class ModelRuns {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  async run(taskRequest: TaskRequest, model: ModelReference): Promise<SessionDetail> {
    const { endpoint } = await this.#deps.models.choose(model);
    if (taskRequest.deviceIds.length > 1) refuseUnlessItSeesSeveral(endpoint);
    const about = { model: endpoint.model, profile: profileOf(model) };
    return this.#deps.sessions.run(taskRequest, about, (session) => this.on(session, model));
  }

  /** Throws unless the model is set up. */
  async check(model: ModelReference): Promise<void> {
    await this.#deps.models.choose(model);
  }

  on(session: Session, model: ModelReference): ModelRun {
    return new ModelRun({ ...this.#deps, session, model });
  }

  /** Gives the driver that resumes an interrupted session. A session that a script drove needs none. */
  resumeDriver(stored: SessionRecord, profile: string | undefined): Drive | undefined {
    if (stored.model === null) return undefined;
    const model = profile ?? stored.profile;
    if (model === null) throw createError("model.none");
    return (session) => this.on(session, model);
  }
}

export function profileOf(model: ModelReference | undefined): string | null {
  return typeof model === "string" ? model : null;
}
