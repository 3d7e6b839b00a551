import type { Hierarchy } from "../../android/tree/hierarchy.ts";
import { isSlider } from "../../android/tree/parts.ts";
import {
  areaOf,
  contains,
  heightOf,
  widthOf,
  type Bounds,
  type Point,
  type Size,
} from "../../core/geometry.ts";
import { ancestorsOf, windowsOf, within, type View } from "./views.ts";

/**
 * Fractions of the screen's width. Android starts a drag after about 8 dp, and no row or slider acts that
 * soon.
 */
const dragShare = 0.05;
const slideShare = 0.1;
/** A fraction of the screen's height. A shorter swipe may stay inside one button, and so click it. */
const longStrokeShare = 0.2;
const tallestButtonShare = 0.1;
/** A fraction of the screen's area. A larger view is a page with controls drawn on it. */
const largestControlShare = 0.1;

/** Whether a swipe, in screen pixels, is certain to scroll, so that there is no need to wait for a tree. */
export function isPlainScroll(from: Point, to: Point, screen: Size): boolean {
  const across = Math.abs(to.x - from.x);
  const down = Math.abs(to.y - from.y);
  return down >= screen.height * longStrokeShare && across < screen.width * slideShare;
}

/** `slide`: it goes sideways, and may work a slider or dismiss a row. `press`: it may click what it starts on. */
export function swipeKind(
  tree: Hierarchy | undefined,
  from: Point,
  to: Point,
  screen: Size,
): "scroll" | "slide" | "press" {
  const across = Math.abs(to.x - from.x);
  const down = Math.abs(to.y - from.y);
  const touched = tree ? viewsAt(tree, from) : [];
  if (across < screen.width * slideShare && across <= down) {
    const isTaken = tree ? touched.some(isUprightScroller) : down >= screen.height * tallestButtonShare;
    return isTaken && down >= screen.width * dragShare ? "scroll" : "press";
  }
  if (across > down && across >= screen.width * dragShare && scrollsSideways(touched)) return "scroll";
  if (across < screen.width * slideShare) return "press";
  return touched.some(isSystemSlider) ? "press" : "slide";
}

/** The bounds of the small view that takes a touch. A web page that has not built its tree hides all of its controls. */
export function touchTargetAt(tree: Hierarchy, point: Point): Bounds | "empty page" | undefined {
  const touched = viewsAt(tree, point);
  const [window] = touched;
  if (touched.some(({ node, children }) => node.className.endsWith("WebView") && children.length === 0))
    return "empty page";
  const bounds = touched.findLast(({ takesTouch }) => takesTouch)?.node.bounds;
  return window && bounds && areaOf(bounds) <= areaOf(window.node.bounds) * largestControlShare
    ? bounds
    : undefined;
}

/** The views at the point in the topmost window, outermost first. */
function viewsAt(tree: Hierarchy, point: Point): View[] {
  const isTouched = ({ node }: View): boolean => contains(node.bounds, point);
  const window = windowsOf(tree).findLast(isTouched);
  return window ? within(window).filter(isTouched) : [];
}

/** A pager or a carousel takes the stroke, unless a row or a slider on its page takes it first. */
function scrollsSideways(touched: View[]): boolean {
  const scroller = touched.findLast(isSidewaysScroller);
  if (!scroller) return false;
  const page = scroller.node.bounds;
  const isRow = ({ node: { bounds }, takesTouch, parent }: View): boolean =>
    (takesTouch || (parent !== null && isList(parent))) &&
    widthOf(bounds) >= widthOf(page) * 0.6 &&
    heightOf(bounds) < heightOf(page) / 2;
  return !touched.some(
    (view) => isSlider(view.node) || (ancestorsOf(view).includes(scroller) && isRow(view)),
  );
}

function isSidewaysScroller(view: View): boolean {
  const { node, children } = view;
  if (/(?:HorizontalScrollView|ViewPager2?|Gallery)$/.test(node.className)) return true;
  const [first, ...others] = children.map((child) => child.node.bounds);
  if (!first || others.length === 0 || !node.scrollable) return false;
  return others.every(([left, top, , bottom]) => left >= first[2] && top < first[3] && bottom > first[1]);
}

function isUprightScroller(view: View): boolean {
  return view.node.scrollable && !isSlider(view.node) && !isSidewaysScroller(view);
}

function isList({ node }: View): boolean {
  return node.scrollable || /(?:List|Grid|Recycler)View$/.test(node.className);
}

/** Android's own sliders only set a level, such as the brightness, so their labels can be trusted. */
function isSystemSlider({ node }: View): boolean {
  return isSlider(node) && ["com.android.settings", "com.android.systemui"].includes(node.package);
}
