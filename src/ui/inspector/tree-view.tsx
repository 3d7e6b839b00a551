import type { JSX } from "preact";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { InspectedTree } from "../../core/inspector.ts";
import { shorten } from "../../core/messages/template.ts";
import { Icon } from "../components/icon.tsx";
import { t } from "../i18n/text.ts";
import { kindOf, rootsOf, siblingsOf, visibleRows, wordsOf, type Row } from "./elements.ts";
import { expanded, pick, picked, toggle } from "./state.ts";

const moves = ["parent", "child", "previous", "next"] as const;

export function TreeView({ tree }: { tree: InspectedTree }): JSX.Element {
  const id = useId();
  const list = useRef<HTMLUListElement>(null);
  const index = picked.value;
  const open = expanded.value;
  const rows = useMemo(() => visibleRows(tree, open), [tree, open]);
  const relatives = relativesOf(tree, index);

  // Only the tree scrolls, or a click on the picture would move the page from under the pointer.
  useLayoutEffect(() => {
    const box = list.current;
    const row = box?.querySelector<HTMLElement>('[aria-selected="true"] > span');
    if (!box || !row) return;
    const { offsetTop, offsetLeft, offsetHeight } = row;
    if (offsetTop < box.scrollTop || offsetTop + offsetHeight > box.scrollTop + box.clientHeight)
      box.scrollTop = offsetTop - box.clientHeight / 2;
    box.scrollLeft = offsetLeft - box.clientWidth / 3;
  }, [index]);

  function onKeyDown(event: KeyboardEvent): void {
    const at = rows.findIndex((row) => row.index === index);
    const hasChildren = index !== null && relatives.child !== undefined;
    const targets: Partial<Record<string, number | undefined>> = {
      ArrowDown: event.shiftKey ? relatives.next : rows[at + 1]?.index,
      ArrowUp: event.shiftKey ? relatives.previous : rows[at - 1]?.index,
      ArrowRight: relatives.child,
      ArrowLeft: relatives.parent,
      Home: rows[0]?.index,
      End: rows.at(-1)?.index,
    };
    if (!(event.key in targets) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (hasChildren && event.key === (open.has(index) ? "ArrowLeft" : "ArrowRight")) toggle(index);
    else pick(targets[event.key] ?? index);
  }

  // The rows are kept while only the pointer moves.
  const items = useMemo(
    () =>
      rows.map((row) => (
        <Item key={row.index} id={id} row={row} isPicked={row.index === index} isOpen={open.has(row.index)} />
      )),
    [rows, index],
  );

  return (
    <div class="stack">
      <div class="button-row" role="group" aria-label={t("inspector.moves")}>
        {moves.map((move) => (
          <button
            key={move}
            type="button"
            class="small"
            aria-disabled={relatives[move] === undefined}
            onClick={() => pick(relatives[move] ?? index)}
          >
            {t(`inspector.${move}`)}
          </button>
        ))}
      </div>
      <ul
        ref={list}
        class="inspector-tree"
        role="tree"
        tabIndex={0}
        aria-label={t("inspector.tree")}
        aria-describedby={id}
        aria-activedescendant={index === null ? undefined : `${id}-${index}`}
        onKeyDown={onKeyDown}
      >
        {items}
      </ul>
      <small id={id}>{t("inspector.keys")}</small>
    </div>
  );
}

function relativesOf(
  tree: InspectedTree,
  index: number | null,
): Partial<Record<(typeof moves)[number], number | undefined>> {
  if (index === null) return { child: rootsOf(tree)[0] };
  const siblings = siblingsOf(tree, index);
  const at = siblings.indexOf(index);
  const element = tree.elements[index];
  return {
    parent: element?.parent ?? undefined,
    child: element?.children[0],
    previous: siblings[at - 1],
    next: siblings[at + 1],
  };
}

function Item(props: { id: string; row: Row; isPicked: boolean; isOpen: boolean }): JSX.Element {
  const { id, row, isPicked, isOpen } = props;
  const { index, element } = row;
  const hasChildren = element.children.length > 0;
  const words = shorten(wordsOf(element), 60);
  return (
    <li
      id={`${id}-${index}`}
      role="treeitem"
      style={{ "--level": row.level }}
      aria-level={row.level}
      aria-posinset={row.position}
      aria-setsize={row.siblings}
      aria-selected={isPicked}
      aria-expanded={hasChildren ? isOpen : undefined}
      onClick={() => pick(index)}
    >
      <span onClick={() => hasChildren && toggle(index)}>{hasChildren && <Icon name="right" />}</span>
      {kindOf(element)} {words ? <q>{words}</q> : <small>{element.resourceId.split("/").at(-1)}</small>}
    </li>
  );
}
