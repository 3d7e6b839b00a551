import { CodedError } from "../../core/messages/errors.ts";

/** An error that the server reported, with credentials redacted. */
export class ReportedError extends CodedError {
  /** How long the server asked us to wait before retrying. */
  readonly delayMs: number | undefined;
  /** The server's message, if it rejected the request as invalid. */
  readonly #serverMessage: string;

  constructor(cause: CodedError, delayMs: number | undefined, serverMessage: string) {
    super(cause.toJSON());
    this.delayMs = delayMs;
    this.#serverMessage = serverMessage;
  }

  /** Whether the request might succeed without this field. */
  blames(field: string | undefined): boolean {
    return field !== undefined && this.#serverMessage.includes(field);
  }
}
