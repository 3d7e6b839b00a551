import { CodedError } from "../../core/messages/errors.ts";

/** An error that the server reported, with credentials redacted. */
export class ReportedError extends CodedError {
  /** How long the server asked us to wait before retrying. */
  readonly delayMs: number | undefined;
  /** The server's report, if it rejected the request as invalid. It is not redacted, so it stays out of the fields. */
  readonly #complaint: string;

  constructor(cause: CodedError, delayMs: number | undefined, complaint: string) {
    super(cause.toJSON());
    this.delayMs = delayMs;
    this.#complaint = complaint;
  }

  get complaint(): string {
    return this.#complaint;
  }
}
