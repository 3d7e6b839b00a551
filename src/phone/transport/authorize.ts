import {
  Adb,
  AdbDaemonTransport,
  AdbPublicKeyAuthenticator,
  AdbSignatureAuthenticator,
  type AdbAuthenticator,
  type AdbDaemonConnection,
} from "@yume-chan/adb";
import AdbWebCredentialStore from "@yume-chan/adb-credential-web";
import { withDeadline } from "../../core/async/abort.ts";
import { CodedError, createError } from "../../core/messages/errors.ts";

/** ya-webadb would wait for ever, and a phone sends nothing when its owner taps Cancel. */
export const answerTimeoutMs = 30_000;

/** Authenticates with the browser's stored key. An unknown key makes the phone ask its owner, and `onPrompt` runs. */
export async function authorize(
  connection: AdbDaemonConnection,
  serial: string,
  onPrompt: () => void,
  signal: AbortSignal,
): Promise<Adb> {
  let prompted = false;
  const offerKey: AdbAuthenticator = async function* (store, nextRequest) {
    for await (const packet of AdbPublicKeyAuthenticator(store, nextRequest)) {
      prompted = true;
      onPrompt();
      yield packet;
    }
  };
  const unanswered = (): CodedError => createError(prompted ? "phone.unauthorized" : "phone.silent");
  try {
    const transport = await withDeadline(answerTimeoutMs, unanswered, signal, () =>
      AdbDaemonTransport.authenticate({
        serial,
        connection,
        credentialStore: new AdbWebCredentialStore("Tapline"),
        authenticators: [AdbSignatureAuthenticator, offerKey],
        // Android 14's `delayed_ack` would let 32 MiB of video queue up, and Google's own adb leaves it off.
        initialDelayedAckBytes: 0,
      }),
    );
    return new Adb(transport);
  } catch (error) {
    throw error instanceof CodedError ? error : unanswered();
  }
}
