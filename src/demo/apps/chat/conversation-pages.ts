import type { Page } from "../../system/app.ts";
import type { Services } from "../../system/services.ts";
import { column, label, list, row, unlabelledButton } from "../../views/controls.ts";
import { Scroller } from "../../views/scroller.ts";
import { type FieldOptions, TextField } from "../../views/text-field.ts";
import type { Theme } from "../../views/theme.ts";
import type { Widget } from "../../views/widget.ts";
import { bubble, fieldBox, scaffold } from "../scaffold.ts";
import type { ChatData } from "./model.ts";

/** With five tabs, the middle of the last one lies under the keyboard's Send key. */
const tabs = ["Home", "Chats", "Calls", "Groups", "Profile"];

interface Thread {
  draft: TextField;
  send: () => void;
  bubbles(theme: Theme): Widget;
}

/** Only the icon sends: Enter adds a line. */
export function iconChatPage(services: Services, data: ChatData, to: string): Page {
  const chat = thread(data, to, "I can come on Thursday. What is the address?", { multiline: true });
  let trayOpen = false;
  const toggleTray = (): void => {
    data.clipTaps++;
    trayOpen = !trayOpen;
  };
  return {
    activity: ".ConversationActivity",
    build(theme) {
      const tray = label("No recent files", { size: 16, color: theme.hint, centered: true }, { height: 72 });
      const composer = [
        unlabelledButton("clip", "Attach", theme.text, { onTap: toggleTray }),
        fieldBox(theme, chat.draft, {
          id: "input",
          grow: 1,
          style: { size: 17, color: theme.text, maxLines: 4 },
        }),
        unlabelledButton("send", "Send", theme.onAccent, {
          id: "button2",
          fill: theme.accent,
          onTap: chat.send,
        }),
      ];
      return scaffold(services, theme, to, [
        chat.bubbles(theme),
        ...(trayOpen ? [tray] : []),
        row(composer, { padding: [8, 12, 8, 4], gap: 8 }),
      ]);
    },
  };
}

/** Only the keyboard sends, and it comes up over the tabs, which stay in the tree. */
export function tabbedChatPage(services: Services, data: ChatData, to: string): Page {
  const chat = thread(data, to, "Which book shall we read next?", { action: "send" });
  return {
    activity: ".GroupActivity",
    keepsSize: true,
    build(theme) {
      const tab = (name: string): Widget =>
        label(
          name,
          { size: 14, weight: 500, color: name === data.tab ? theme.accent : theme.hint, centered: true },
          { grow: 1, height: 64, onTap: () => (data.tab = name) },
        );
      return scaffold(services, theme, to, [
        column([fieldBox(theme, chat.draft, { id: "input" })], { padding: [0, 12, 8, 12] }),
        chat.bubbles(theme),
        row(tabs.map(tab), { id: "tabs", fill: theme.card }),
      ]);
    },
  };
}

function thread(data: ChatData, to: string, greeting: string, options: Partial<FieldOptions>): Thread {
  const scroller = new Scroller({ followsEnd: true });
  const send = (): void => {
    if (draft.text.trim() === "") return;
    data.sent.push({ to, text: draft.text });
    draft.clear();
  };
  const draft = new TextField({ hint: "Message", onEnter: send, ...options });
  return {
    draft,
    send,
    bubbles(theme) {
      const mine = data.sent.filter((sent) => sent.to === to).map(({ text }) => bubble(theme, text, true));
      return list(scroller, [bubble(theme, greeting, false), ...mine], { padding: [8, 14], gap: 10 });
    },
  };
}
