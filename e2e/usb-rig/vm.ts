import { spawn } from "node:child_process";
import { once } from "node:events";
import { createWriteStream } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { createInterface } from "node:readline";

/** Where guest/init expects the host, and where it offers DevTools. */
const hostAddress = "10.0.2.100";
const devToolsPort = 9223;
const commandTimeoutMs = 180_000;

interface VmOptions {
  imageFolder: string;
  consoleLog: string;
  /** The only way out of the guest: each leads to a port on the host's loopback. */
  forwards: { guestPort: number; hostPort: number }[];
}

export type Vm = Awaited<ReturnType<typeof startVm>>;

/** Starts QEMU. Commands wait until the guest has booted. */
export async function startVm(options: VmOptions) {
  const cdpPort = await freePort();
  const qemu = spawn("qemu-system-x86_64", qemuArguments(options, cdpPort), {
    cwd: options.imageFolder,
    stdio: ["pipe", "pipe", "inherit"],
  });
  await once(qemu, "spawn");
  const closed = once(qemu, "close");
  // Covers a crash of this process, after which nothing would call `stop`.
  process.on("exit", () => qemu.kill("SIGKILL"));
  // A write fails only when QEMU has gone, which the reader reports.
  qemu.stdin.on("error", () => qemu.stdin.destroy());
  qemu.stdout.pipe(createWriteStream(options.consoleLog));
  const lines = createInterface(qemu.stdout)[Symbol.asyncIterator]();

  /** The console runs one command at a time, so one that hangs ends the guest. */
  async function readResult(what: string) {
    const watchdog = setTimeout(() => qemu.kill("SIGKILL"), commandTimeoutMs);
    const output: string[] = [];
    try {
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        const [, rest, status] = /^(.*)@@exit (\d+)$/.exec(line.value) ?? [];
        output.push(rest ?? line.value);
        if (status === "0") return output.join("\n").trim();
        if (status) throw new Error(`In the guest, ${what} exited with ${status}:\n${output.join("\n")}`);
      }
    } finally {
      clearTimeout(watchdog);
    }
    throw new Error(`The guest hung or ended during ${what}. See ${options.consoleLog}.`);
  }

  let queue: Promise<unknown> = Promise.allSettled([readResult("the boot")]);
  return {
    cdpUrl: `http://127.0.0.1:${cdpPort}`,
    /** Runs one line in the shell of guest/init. Gives its output, and throws if it fails. */
    run(command: string) {
      const result = queue.then(() => {
        qemu.stdin.write(`${command}\n`);
        return readResult(`“${command}”`);
      });
      queue = Promise.allSettled([result]);
      return result;
    },
    async stop() {
      qemu.kill("SIGKILL");
      await closed;
    },
  };
}

function qemuArguments({ forwards }: VmOptions, cdpPort: number) {
  const network = [
    "user,id=net,restrict=on,ipv6=off",
    `hostfwd=tcp:127.0.0.1:${cdpPort}-:${devToolsPort}`,
    // QEMU's own TCP target carries a single connection; a command is started for each.
    ...forwards.map(
      ({ guestPort, hostPort }) =>
        `guestfwd=tcp:${hostAddress}:${guestPort}-cmd:./busybox nc 127.0.0.1 ${hostPort}`,
    ),
  ];
  return [
    ["-accel", "tcg,thread=multi", "-cpu", "Nehalem", "-smp", "2", "-m", "2048"],
    ["-nodefaults", "-display", "none", "-serial", "stdio", "-no-reboot"],
    ["-kernel", "vmlinuz", "-initrd", "initrd", "-append", "console=ttyS0 quiet panic=-1 mitigations=off"],
    ["-drive", "file=root.img,format=raw,if=virtio,readonly=on"],
    ["-netdev", network.join(","), "-device", "virtio-net-pci,netdev=net,romfile="],
  ].flat();
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
