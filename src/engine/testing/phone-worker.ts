import { vi } from "vitest";
import { deferred } from "../../core/async/abort.ts";
import { bootPhone } from "../../demo/boot.ts";
import { Phone } from "../../demo/system/phone.ts";
import { remotePhone, type RemotePhone } from "../../demo/testing/remote-phone.ts";

/** The suite starts a worker for each phone. This runs the phone in place, and resolves with the first. */
export function stubPhoneWorker() {
  const started = deferred<RemotePhone>();
  vi.stubGlobal("Worker", function (_: URL, { name }: { name: string }) {
    const { port1, port2 } = new MessageChannel();
    const control = bootPhone(new Phone(name), port2);
    started.resolve(remotePhone((method, args) => Promise.resolve(Reflect.get(control, method)(...args))));
    const post = port1.postMessage.bind(port1);
    return Object.assign(port1, {
      // A port that is transferred must not be copied.
      postMessage: (data: unknown, transfer?: unknown[]) =>
        transfer ? port2.dispatchEvent(Object.assign(new Event("message"), { data })) : post(data),
      terminate: () => control.unplug(),
    });
  });
  return started.promise;
}
