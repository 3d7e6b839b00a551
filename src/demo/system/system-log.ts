import type { ActivityManager, Task } from "./activity-manager.ts";
import { fullClassName } from "./app.ts";

export interface LogLine {
  buffer: "main" | "events" | "crash";
  time: Date;
  pid: number;
  level: "D" | "I" | "E";
  tag: string;
  text: string;
}

const systemServerPid = 1200;
/** Of each buffer, so that a busy one does not push out a crash. */
const maxLines = 2000;

/** Each task runs in a process of its own. */
export function pidOf({ id }: Task): number {
  return 4000 + 37 * id;
}

/** What `logcat` prints. The system logs the start and the end of each process, and an app logs its pages. */
export class SystemLog {
  lines: LogLine[] = [];
  #running: readonly Task[] = [];

  constructor(activities: ActivityManager) {
    activities.changed.listen(() => {
      const { tasks, foreground } = activities;
      for (const task of this.#running.filter((each) => !tasks.includes(each)))
        this.#addEvent("am_proc_died", [0, pidOf(task), task.app.package, 900, 19]);
      for (const task of tasks.filter((each) => !this.#running.includes(each)))
        this.#addEvent("am_proc_start", [0, pidOf(task), 10_100, task.app.package, "activity"]);
      this.#running = [...tasks];
      const text = `onResume ${fullClassName(foreground.task.app.package, foreground.page.activity)}`;
      this.add({ buffer: "main", pid: pidOf(foreground.task), level: "D", tag: "Lifecycle", text });
    });
  }

  add(line: Omit<LogLine, "time">): void {
    this.lines.push({ ...line, time: new Date() });
    const isInBuffer = ({ buffer }: LogLine): boolean => buffer === line.buffer;
    if (this.lines.length > maxLines && this.lines.filter(isInBuffer).length > maxLines)
      this.lines.splice(this.lines.findIndex(isInBuffer), 1);
  }

  #addEvent(tag: string, values: (string | number)[]): void {
    this.add({ buffer: "events", pid: systemServerPid, level: "I", tag, text: `[${values.join()}]` });
  }
}
