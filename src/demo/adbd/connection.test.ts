import { adbGeneratePublicKey, rsaSign } from "@yume-chan/adb";
import { expect, test, vi } from "vitest";
import { type Bytes, join, toBytes, toText } from "../io/bytes.ts";
import { Pipe } from "../io/pipe.ts";
import { type Profile, ProfileStore } from "../profile.ts";
import { plainShell } from "../testing/run-shell.ts";
import { newCredentials } from "../testing/usb-host.ts";
import { AdbConnection } from "./connection.ts";
import { Daemon } from "./daemon.ts";
import { encodeHeader, readPacket } from "./packet.ts";

const { buffer: key } = await newCredentials().generateKey();
const { buffer: otherKey } = await newCredentials().generateKey();
const publicKey = `${Buffer.from(adbGeneratePublicKey(key)).toString("base64")} test@host\0`;

function newDaemon(change: Partial<Profile> = {}) {
  const profile = new ProfileStore();
  profile.update({ authorizationDelayMs: 0, ...change });
  return new Daemon(profile, plainShell());
}

/** A host that sends and reads single packets. */
function rawHost(daemon: Daemon) {
  const fromPhone = new Pipe();
  const hangUp = vi.fn();
  const connection = new AdbConnection(daemon, { send: (bytes) => void fromPhone.write(bytes), hangUp });
  const next = () => readPacket(fromPhone, Infinity);
  const send = (command: string, arg0: number, arg1: number, data: Bytes | string = "") => {
    const payload = toBytes(data);
    connection.receive(join(encodeHeader({ command, arg0, arg1, payload }, true), payload));
  };
  const hello = async () => {
    send("CNXN", 0x01000001, 4096, "host::");
    return (await next()).payload;
  };
  const sign = (privateKey: Uint8Array, token: Bytes) => {
    send("AUTH", 2, 0, new Uint8Array(rsaSign(privateKey, token)));
    return next();
  };
  const offerKey = async () => {
    await hello();
    send("AUTH", 3, 0, publicKey);
    return next();
  };
  return { connection, hangUp, next, send, hello, sign, offerKey };
}

test("an accepted key is remembered, and only its signature of the current token gets in", async () => {
  const daemon = newDaemon();
  expect(toText((await rawHost(daemon).offerKey()).payload)).toMatch(/^device::.*features=shell_v2,/);

  const host = rawHost(daemon);
  const firstToken = await host.hello();
  expect((await host.sign(otherKey, firstToken)).command).toBe("AUTH");
  const replayed = await host.sign(key, firstToken);
  expect(replayed.command).toBe("AUTH");
  expect((await host.sign(key, replayed.payload)).command).toBe("CNXN");

  daemon.keys.forgetAll();
  expect((await host.sign(key, await host.hello())).command).toBe("AUTH");
});

test("nothing runs while the prompt is unanswered", async () => {
  const daemon = newDaemon({ authorization: "ignore" });
  const host = rawHost(daemon);
  const answer = host.offerKey();
  await expect.poll(() => daemon.prompts.size).toBe(1);
  host.send("OPEN", 1, 0, "exec:echo early");
  daemon.profile.update({ authorization: "accept", authorizationDelayMs: 1 });
  expect((await answer).command).toBe("CNXN");
  expect(daemon.shell.log).toEqual([]);
});

test("output respects the payload limit and waits for each OKAY", async () => {
  const daemon = newDaemon();
  daemon.shell.files.write("/sdcard/big", new Uint8Array(5000));
  const host = rawHost(daemon);
  await host.offerKey();
  host.send("OPEN", 1, 0, "exec:cat /sdcard/big\0");
  const { arg0: id } = await host.next();
  expect((await host.next()).payload).toHaveLength(4096);

  // The refusal of another stream comes next, so no second write was on its way.
  host.send("OPEN", 2, 0, "no-such-service:");
  expect(await host.next()).toMatchObject({ command: "CLSE", arg0: 0, arg1: 2 });

  host.send("OKAY", 1, id);
  expect((await host.next()).payload).toHaveLength(904);
  host.send("OKAY", 1, id);
  expect(await host.next()).toMatchObject({ command: "CLSE", arg0: id, arg1: 1 });
});

test("closing a stream kills its process", async () => {
  const daemon = newDaemon();
  const host = rawHost(daemon);
  await host.offerKey();
  host.send("OPEN", 1, 0, "exec:cat; echo survived");
  const { arg0: id } = await host.next();
  host.send("CLSE", 1, id);
  expect((await host.next()).command).toBe("CLSE");
  host.send("OPEN", 2, 0, "exec:echo next");
  await expect.poll(() => daemon.shell.log).toEqual([["cat"], ["echo", "next"]]);
});

test("an old phone has no shell v2 and turns LF into CRLF", async () => {
  const host = rawHost(newDaemon({ apiLevel: 23, shellV2: false }));
  expect(toText((await host.offerKey()).payload)).not.toContain("shell_v2");
  host.send("OPEN", 1, 0, "shell,v2,raw:echo hi");
  expect((await host.next()).command).toBe("CLSE");
  host.send("OPEN", 2, 0, "shell:echo hi");
  await host.next();
  expect(toText((await host.next()).payload)).toBe("hi\r\n");
});

test("a malformed header ends the connection", async () => {
  const host = rawHost(newDaemon());
  host.connection.receive(new Uint8Array(24));
  await expect.poll(() => host.hangUp).toHaveBeenCalledOnce();
});
