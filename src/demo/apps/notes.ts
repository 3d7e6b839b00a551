import { linkActivity, launcherActivity, type App, type Page } from "../system/app.ts";
import type { Services } from "../system/services.ts";
import {
  appBar,
  column,
  heading,
  icon,
  iconButton,
  label,
  list,
  row,
  textButton,
} from "../views/controls.ts";
import { Scroller } from "../views/scroller.ts";
import { TextField } from "../views/text-field.ts";
import { landmarkColors, type Theme } from "../views/theme.ts";
import type { Widget } from "../views/widget.ts";

export interface Note {
  title: string;
  body: string;
}

const listActivity = ".NoteListActivity";
const editorActivity = ".NoteEditorActivity";

export function initialNotes(): Note[] {
  return [
    { title: "Groceries", body: "Oat milk, lemons, basil\nCoffee beans" },
    { title: "Weekend trip", body: "The train leaves at 8:12 from platform 4. Pack the rain jacket." },
    { title: "Plants", body: "Water the fern on Mondays and the cactus once a month." },
  ];
}

export function notesApp(services: Services, notes: Note[]): App {
  return {
    package: "com.example.notes",
    label: "Notes",
    isSystem: false,
    icon: { name: "note", color: landmarkColors.notesApp },
    clearData: () => void notes.splice(0, notes.length, ...initialNotes()),
    activities: [
      launcherActivity(listActivity, () => listPage(services, notes)),
      {
        ...launcherActivity(".NotebookActivity", () => ({
          ...listPage(services, notes),
          activity: ".NotebookActivity",
        })),
        enabled: () => services.profile.current.twoLaunchers,
      },
      linkActivity(editorActivity, { schemes: ["notes"], hosts: ["new"] }, () =>
        editorPage(services, notes, undefined),
      ),
    ],
  };
}

function listPage(services: Services, notes: Note[]): Page {
  const scroller = new Scroller();
  const edit = (note?: Note): void => services.activities.open(editorPage(services, notes, note));
  const card = (theme: Theme, note: Note): Widget =>
    column(
      [
        label(note.title, { size: 18, weight: 500, color: theme.text }, { id: "note_title" }),
        label(note.body, { size: 15, color: theme.secondaryText, maxLines: 3 }, { id: "note_preview" }),
      ],
      { fill: theme.card, radius: 26, padding: [18, 20], gap: 4, onTap: () => edit(note) },
    );
  return {
    activity: listActivity,
    build(theme) {
      const title = heading(theme, "Notes", { padding: [48, 8, 12, 8] });
      const cards = notes.map((note) => card(theme, note));
      const empty = label("No notes yet", { size: 16, color: theme.hint, centered: true }, { padding: 48 });
      const ink = "#2b1d00";
      const newNote = row([icon("add", ink), label("New note", { size: 16, weight: 500, color: ink })], {
        id: "new_note",
        height: 60,
        padding: [0, 22, 0, 18],
        gap: 10,
        radius: 20,
        fill: landmarkColors.notesApp,
        onTap: () => edit(),
      });
      return {
        flow: "stack",
        children: [
          list(scroller, [title, ...(cards.length > 0 ? cards : [empty])], {
            id: "notes",
            padding: [0, 16, 96, 16],
            gap: 12,
          }),
          column([newNote], { align: "end", justify: "end", padding: 20 }),
        ],
      };
    },
  };
}

/** Edits count only when Save is pressed, which needs a title. Back discards them. */
function editorPage(services: Services, notes: Note[], note: Note | undefined): Page {
  const { activities, inputMethod, profile, toasts } = services;
  const body = new TextField({ hint: "Note", text: note?.body ?? "", multiline: true });
  const title = new TextField({
    hint: "Title",
    action: "next",
    text: note?.title ?? "",
    onEnter: () => inputMethod.focus(body),
  });

  const save = (): void => {
    if (title.text.trim() === "") {
      toasts.show("Give the note a title");
      return;
    }
    const edited = { title: title.text, body: body.text };
    if (note) Object.assign(note, edited);
    else notes.unshift(edited);
    activities.finish();
  };

  const askToDelete = (existing: Note): void => {
    inputMethod.blur();
    page.dialog = {
      title: "Delete this note?",
      message: "It will be removed for good. This cannot be undone.",
      confirmLabel: "Delete",
      onConfirm() {
        notes.splice(notes.indexOf(existing), 1);
        toasts.show("Note deleted");
        activities.finish();
      },
    };
  };

  const page: Page = {
    activity: editorActivity,
    onResume() {
      if (!note) inputMethod.focus(title);
    },
    build(theme) {
      const disabled = title.text === "" && body.text === "";
      const { renamedButtons } = profile.current;
      const actions: Widget[] = [
        { grow: 1 },
        ...(note
          ? [iconButton("trash", "Delete note", theme.text, { id: "delete", onTap: () => askToDelete(note) })]
          : []),
        textButton(renamedButtons ? "Keep" : "Save", theme.onAccent, {
          id: renamedButtons ? "keep" : "save",
          fill: theme.accent,
          padding: [0, 24],
          disabled,
          onTap: save,
        }),
      ];
      const fields: Widget[] = [
        {
          id: "title",
          field: title,
          style: { size: 26, color: theme.text, maxLines: 2 },
          padding: [20, 22, 10, 22],
        },
        {
          id: "body",
          field: body,
          style: { size: 17, color: theme.text },
          padding: [6, 22, 20, 22],
          grow: 1,
        },
      ];
      const sheet = column(fields, { grow: 1, fill: theme.card, radius: 26 });
      return column([
        appBar(theme, () => activities.finish(), actions),
        column([sheet], { grow: 1, padding: [4, 12, 12, 12] }),
      ]);
    },
  };
  return page;
}
