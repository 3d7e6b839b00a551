import type { Socket } from "../io/socket.ts";
import type { Daemon } from "./daemon.ts";
import { answerReverseRequest, type ReverseHost } from "./reverse-service.ts";
import { serveRawShell, serveShellV2 } from "./shell-service.ts";
import { serveSync } from "./sync-service.ts";

type Service = (socket: Socket) => Promise<void>;

/** Finds the service behind the name in an OPEN packet, or undefined when adbd would refuse it. */
export function findService(name: string, daemon: Daemon, host: ReverseHost): Service | undefined {
  const [, head = "", rest = ""] = /^([^:]*):(.*)$/s.exec(name) ?? [];
  const [kind, ...flags] = head.split(",");
  const { shell, localSockets } = daemon;
  const { shellV2, apiLevel } = daemon.profile.current;
  switch (kind) {
    case "shell": {
      if (flags.length > 0 && !shellV2) return undefined;
      // Before Android 7 every shell had a terminal, which turns LF into CRLF.
      const pty = flags.includes("pty") || (!flags.includes("raw") && (rest === "" || apiLevel < 24));
      const serve = flags.includes("v2") ? serveShellV2 : serveRawShell;
      return (socket) => serve(socket, shell, rest, pty);
    }
    case "exec":
      return (socket) => serveRawShell(socket, shell, rest, false);
    case "sync":
      return (socket) => serveSync(socket, shell.files, daemon.features.includes("stat_v2"));
    case "reverse":
      return async (socket) => {
        await socket.write(answerReverseRequest(rest, localSockets, host));
        socket.close();
      };
    case "localabstract": {
      const accept = localSockets.listeners.get(rest);
      if (!accept) return undefined;
      return (socket) => {
        accept(socket);
        return Promise.resolve();
      };
    }
    default:
      return undefined;
  }
}
