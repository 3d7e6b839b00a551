import { toPixels } from "./geometry.ts";
import type { Box } from "./layout.ts";
import type { TextField } from "./text-field.ts";
import { allWidgets, isClickable, reportedText, type Widget } from "./widget.ts";

export interface DumpContext {
  pixelsPerDp: number;
  focused: TextField | undefined;
  rotation: number;
  apiLevel: number;
  leakPasswords: boolean;
}

export const declaration = "<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>";

/** Prints one window in the XML of `uiautomator dump`. */
export function dumpHierarchy(root: Box, packageName: string, context: DumpContext): string {
  const write = (box: Box, index: number): string => {
    const attributes = Object.entries(attributesOf(box, index, packageName, context))
      .map(([name, value]) => `${name}=${quote(String(value))}`)
      .join(" ");
    const children = childrenOf(box).map(write);
    return children.length === 0
      ? `<node ${attributes} />`
      : `<node ${attributes}>${children.join("")}</node>`;
  };
  return `${declaration}<hierarchy rotation="${context.rotation}">${write(root, 0)}</hierarchy>`;
}

/** A WebView has no children until it has been asked for them once. */
export function childrenOf({ widget: { lazyTree }, children }: Box): Box[] {
  const isWithheld = lazyTree?.built === false;
  if (lazyTree) lazyTree.built = true;
  return isWithheld ? [] : children;
}

export function attributesOf(
  { widget, visible }: Box,
  index: number,
  packageName: string,
  context: DumpContext,
): Record<string, string | number | boolean> {
  const { id = "", field } = widget;
  const clickable = isClickable(widget);
  const leaks = context.leakPasswords && field?.password === true && field.text !== "";
  const [left, top, right, bottom] = toPixels(visible, context.pixelsPerDp);
  const isUnnamedControl =
    clickable && allWidgets(widget).every((each) => !reportedText(each) && !each.description);
  return {
    // "Not accessibility friendly".
    ...(isUnnamedControl && !widget.disabled && { NAF: true }),
    index,
    text: leaks ? field.text : reportedText(widget),
    "resource-id": id === "" || id.includes(":") ? id : `${packageName}:id/${id}`,
    class: classOf(widget),
    package: packageName,
    "content-desc": widget.description ?? "",
    checkable: widget.checked !== undefined,
    checked: widget.checked === true,
    clickable,
    enabled: !widget.disabled,
    focusable: clickable,
    focused: field !== undefined && field === context.focused,
    scrollable: widget.scroller?.canScroll ?? false,
    "long-clickable": (field ?? widget.onLongPress) !== undefined,
    password: field?.password ?? false,
    selected: widget.selected === true,
    bounds: `[${left},${top}][${right},${bottom}]`,
    ...(context.apiLevel >= 34 && { "drawing-order": index, hint: field?.hint ?? "" }),
  };
}

function classOf({ className, field, style, flow, children }: Widget): string {
  if (className) return className;
  if (field) return "android.widget.EditText";
  if (style) return "android.widget.TextView";
  if (!children) return "android.view.View";
  return flow === "stack" ? "android.widget.FrameLayout" : "android.widget.LinearLayout";
}

/** Android's serializer switches to single quotes around a value that holds a double one. */
function quote(value: string): string {
  const mark = value.includes('"') ? "'" : '"';
  const named: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
  if (mark === "'") named[mark] = "&apos;";
  const escaped = value.replace(/[&<>'\n\r\t\u{10000}-\u{10ffff}]/gu, (character) =>
    character === "'" && mark === '"'
      ? character
      : (named[character] ?? `&#${character.codePointAt(0) ?? 0};`),
  );
  return mark + escaped + mark;
}
