import { linkActivity, type ActivityEntry, type Page } from "../../system/app.ts";
import type { Services } from "../../system/services.ts";
import { parseUri } from "../../system/uri.ts";
import { label, list, row, textButton, toggleSwitch } from "../../views/controls.ts";
import { rippleMs } from "../../views/paint.ts";
import type { Theme } from "../../views/theme.ts";
import type { Widget } from "../../views/widget.ts";
import { fieldBox, rowHeight, scaffold } from "../scaffold.ts";
import type { LabModel } from "./model.ts";

const articlesPerFeed = 60;
/** Ten articles show at once, so these make a tree of about 2,000 nodes. */
const large = { reactions: 18, reactionDepth: 9, articleDepth: 12 };

interface Feed {
  title: "Feed" | "Thread";
  isLarge: boolean;
  /** It sets the colour, so that a feed which opens over another looks like a new page. */
  issue: number;
}

/** `lab://feed/50` and `lab://feed/2000` clear Lab's data, and open a feed with about that many nodes. */
export function feedLink(services: Services, model: LabModel): ActivityEntry {
  let issue = 0;
  return linkActivity(".FeedActivity", { schemes: ["lab"], hosts: ["feed", "thread"] }, ({ data }) => {
    const { host, path } = parseUri(data);
    model.clear();
    const title = host === "thread" ? "Thread" : "Feed";
    return feedPage(services, model, { title, isLarge: path === "/2000", issue: ++issue });
  });
}

/** Both sizes look the same, so only the tree differs. */
export function feedPage(services: Services, model: LabModel, feed: Feed): Page {
  const { activities, inputMethod, profile } = services;
  const openThread = (): void => activities.open(feedPage(services, model, { ...feed, title: "Thread" }));
  const articlesByTheme = new Map<Theme, Widget[]>();
  const fill = `hsl(${feed.issue * 137 + (feed.title === "Thread" ? 180 : 0)} 90% 50% / 0.35)`;
  let switchedAt = -Infinity;
  const flip = (): void => {
    model.captions = !model.captions;
    switchedAt = performance.now();
  };
  return {
    activity: `.${feed.title}Activity`,
    name: feed.title,
    keepsSize: true,
    // An input counts as early while the switch or the keyboard still moves.
    isLoading: () =>
      performance.now() < switchedAt + rippleMs ||
      (inputMethod.shown && performance.now() < inputMethod.shownAt + profile.current.transitionMs),
    build(theme) {
      const articles =
        articlesByTheme.get(theme) ??
        Array.from({ length: articlesPerFeed }, (_, index) =>
          article(theme, index + 1, feed.isLarge, openThread),
        );
      articlesByTheme.set(theme, articles);
      const captions = row(
        [
          label("Captions", { size: 18, color: theme.text }, { grow: 1 }),
          toggleSwitch(theme, model.captions, switchedAt),
        ],
        { height: rowHeight, padding: [0, 24], onTap: flip },
      );
      return scaffold(services, theme, `${feed.title} ${feed.issue}`, [
        captions,
        gestureButtons(theme, model),
        fields(theme, model),
        list(model.rows, articles, { id: "articles", fill }),
      ]);
    },
  };
}

function gestureButtons(theme: Theme, model: LabModel): Widget {
  const button = (text: string, more: Widget): Widget =>
    textButton(text, theme.onAccent, { grow: 1, fill: theme.accent, ...more });
  return row(
    [
      button(model.doubleTaps > 0 ? "Double tapped" : "Double tap me", {
        onDoubleTap: () => model.doubleTaps++,
      }),
      button(model.longPresses > 0 ? "Held" : "Hold me", { onLongPress: () => model.longPresses++ }),
    ],
    { height: rowHeight, padding: [0, 16], gap: 16 },
  );
}

function fields(theme: Theme, { fields: { name, story } }: LabModel): Widget {
  const boxes = Object.entries({ name, story }).map(([id, field]) =>
    fieldBox(theme, field, { id, grow: 1, height: 55 }),
  );
  return row(boxes, { height: 72, padding: [0, 16], gap: 16 });
}

function article(theme: Theme, number: number, isLarge: boolean, onTap: () => void): Widget {
  const style = { size: 18, color: theme.text };
  const avatar: Widget = { width: 36, height: 36, radius: 18, fill: `hsl(${number * 47} 50% 55%)` };
  const parts = [avatar, label(`Article ${number}`, style, { id: "title", width: 110 })];
  const content = row(isLarge ? [...parts, reactions(number)] : parts, { padding: [0, 24], gap: 16 });
  const shape = { id: "article", height: rowHeight, onTap };
  if (!isLarge) return { ...content, ...shape };
  // The layout does not measure the inside of a widget that has a text style, which keeps each frame cheap.
  return { ...nested(content, large.articleDepth), ...shape, className: "android.view.ViewGroup", style };
}

/** These are in the tree but paint nothing. */
function reactions(articleNumber: number): Widget {
  const each = Array.from({ length: large.reactions }, (_, index): Widget => {
    const text = `${articleNumber * 100 + index} views`;
    const count: Widget = { className: "android.widget.TextView", id: "count", text };
    return {
      ...nested(count, large.reactionDepth),
      grow: 1,
      height: 32,
      ...(index % 3 === 0 && { description: `Reaction ${index + 1}`, onTap: () => undefined }),
    };
  });
  return row(each, { id: "reactions", grow: 1 });
}

function nested(widget: Widget, depth: number): Widget {
  return depth === 0 ? widget : { flow: "stack", children: [nested(widget, depth - 1)] };
}
