import type { JSX } from "preact";
import "./app-memory.css";
import { NotesForm } from "./notes-form.tsx";
import { RouteList } from "./route-list.tsx";
import { appMemory } from "./state.ts";

export function AppMemorySections({ app }: { app: string }): JSX.Element | null {
  if (!appMemory.value?.ok) return null;
  const { routes, notes } = appMemory.value.value;
  return (
    <>
      <NotesForm app={app} saved={notes.find((each) => each.package === app)?.text ?? ""} />
      <RouteList app={app} routes={routes.filter((route) => route.package === app)} />
    </>
  );
}
