import type { ActivityManager } from "../../system/activity-manager.ts";

export const chatPackage = "com.example.chat";

export interface ChatState {
  /** This is the name that `open()` takes, or "menu". It is null when Chat is not running. */
  page: string | null;
  sent: { to: string; text: string }[];
  /** This counts the taps on the paper clip, which only shows or hides a tray. */
  clipTaps: number;
  tab: string;
  /** These are the subjects of the rows that are left, and of those that were swiped away. */
  inbox: string[];
  deleted: string[];
  likes: number;
  colour: "orange" | "violet";
}

export type ChatData = Omit<ChatState, "page">;

function firstData(): ChatData {
  return {
    sent: [],
    clipTaps: 0,
    tab: "Chats",
    inbox: ["Boarding pass", "Rent for March", "Holiday photos", "Lab results"],
    deleted: [],
    likes: 0,
    colour: "orange",
  };
}

/** Records what has been done in Chat. It outlives the app, so a test can read it at any time. */
export class ChatModel {
  readonly data = firstData();

  clear(): void {
    Object.assign(this.data, firstData());
  }

  state(activities: ActivityManager): ChatState {
    return { page: activities.topPageOf(chatPackage)?.name ?? null, ...this.data };
  }
}
