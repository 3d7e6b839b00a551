import { CodedError } from "../../core/messages/errors.ts";

/** An error that the server reported. It shows nothing that is not redacted. */
export class ReportedError extends CodedError {
  /** How long the server asked to be left alone. */
  readonly delayMs: number | undefined;
  /** What the server said, if it found the request itself wrong. */
  readonly #objection: string;

  constructor(cause: CodedError, delayMs: number | undefined, objection: string) {
    super(cause.toJSON());
    this.delayMs = delayMs;
    this.#objection = objection;
  }

  /** The request may pass without this field. */
  blames(field: string | undefined): boolean {
    return field !== undefined && this.#objection.includes(field);
  }
}
