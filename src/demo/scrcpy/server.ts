import { bigEndian, toBytes } from "../io/bytes.ts";
import { whenAborted } from "../io/waiting.ts";
import { androidRelease } from "../profile.ts";
import { print, type Process } from "../shell/process.ts";
import type { Phone } from "../system/phone.ts";
import { Controller } from "./controller.ts";
import { requestedListings } from "./listings.ts";
import { createLog, type Log } from "./log.ts";
import { JavaException, parseServerOptions, type ServerOptions } from "./options.ts";
import { openChannels } from "./tunnel.ts";
import { VideoStream } from "./video-stream.ts";

const deviceNameLength = 64;
const stayOnKey = "global/stay_on_while_plugged_in";
const anyPowerSource = "7";

/** Simulates scrcpy's `Server.main`, and resolves to the exit status. */
export async function runScrcpyServer(phone: Phone, process: Process, jarPath: string): Promise<number> {
  const kill = new AbortController();
  try {
    const options = parseServerOptions(process.args);
    const log = createLog(process, options.logLevel);
    for (const key of options.unknownKeys)
      await createLog(process, "INFO")("WARN", `Unknown server option: ${key}`);
    const profile = phone.profile.current;
    await log("INFO", `Device: [Tapline] tapline ${profile.model} (Android ${androidRelease(profile)})`);
    if (options.cleanup && phone.files.stat(jarPath)) phone.files.remove(jarPath);
    if (profile.scrcpy === "crashesAtStart") {
      throw new JavaException("java.lang.AssertionError", "java.lang.reflect.InvocationTargetException");
    }
    const listings = requestedListings(phone, options);
    for (const listing of listings) await log("INFO", listing);
    if (listings.length === 0) {
      phone.scrcpyServers.add(kill);
      await mirror(phone, options, log, AbortSignal.any([process.signal, kill.signal]));
    }
    kill.signal.throwIfAborted();
    return 0;
  } catch (error) {
    if (kill.signal.aborted) return await print(process.stderr, "Killed", 137);
    if (!(error instanceof JavaException)) throw error;
    const trace = `${error.name}: ${error.message}\n\tat com.genymobile.scrcpy.Server.main(Server.java)`;
    await createLog(process, "ERROR")("ERROR", `${error.message}\n${trace}`);
    return 1;
  } finally {
    phone.scrcpyServers.delete(kill);
  }
}

async function mirror(phone: Phone, options: ServerOptions, log: Log, killed: AbortSignal): Promise<void> {
  const ending = new AbortController();
  const signal = AbortSignal.any([killed, ending.signal]);
  // The real server changes settings from its clean-up process, so without that it leaves them alone.
  const stayOnBefore = options.stayAwake && options.cleanup ? phone.settings.get(stayOnKey) : undefined;
  if (stayOnBefore !== undefined) phone.settings.put(stayOnKey, anyPowerSource);
  try {
    const { video, audio, control } = await openChannels(phone.localSockets, options, signal);
    if (options.sendDeviceMeta) {
      const name = new Uint8Array(deviceNameLength);
      name.set(toBytes(phone.profile.current.model).subarray(0, deviceNameLength - 1));
      await (video ?? audio ?? control)?.write(name);
    }
    if (audio) {
      // A codec id of zero tells the client to carry on without sound.
      await audio.write(bigEndian(0));
      await log("WARN", "Audio disabled: the demo phone has no sound");
    }
    const stream = video && new VideoStream(phone, video, options);
    // The server exits as soon as any part stops.
    await Promise.race([
      whenAborted(signal),
      ...(stream ? [stream.run(signal), whenAborted(video.closed)] : []),
      ...(control ? [new Controller(phone, control, options, stream, log).run()] : []),
    ]);
  } finally {
    ending.abort();
    if (stayOnBefore !== undefined) phone.settings.put(stayOnKey, stayOnBefore);
  }
}
