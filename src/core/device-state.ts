/** In the order of Android's rotations, which count quarter turns. */
export const orientations = ["portrait", "landscape_left", "upside_down", "landscape_right"] as const;
export type Orientation = (typeof orientations)[number];

export const modes = ["airplane", "dark"] as const;
export type Mode = (typeof modes)[number];

export const extraTypes = ["string", "boolean", "int", "long", "double"] as const;

/** A value that an app is started with. */
export interface Extra {
  name: string;
  type: (typeof extraTypes)[number];
  text: string;
}

/** By Android's full names. */
export interface PermissionChange {
  grant: string[];
  revoke: string[];
}

/** In degrees. */
export interface Coordinates {
  latitude: number;
  longitude: number;
}

/** A way along the points, at a speed in metres a second. With one point, it stays there. */
export interface Journey {
  points: Coordinates[];
  speed: number;
}

const earthRadiusMetres = 6_371_000;

export function durationMsOf(journey: Journey): number {
  return Math.ceil(legsOf(journey).reduce((sum, { ms }) => sum + ms, 0));
}

/** When the first point after this time is reached. It is Infinity once the last is. */
export function nextArrivalMs(journey: Journey, afterMs: number): number {
  let arrivalMs = 0;
  for (const { ms } of legsOf(journey)) if ((arrivalMs += ms) > afterMs) return arrivalMs;
  return Infinity;
}

export function positionAfter(journey: Journey, elapsedMs: number): Coordinates {
  let left = elapsedMs;
  for (const { from, to, ms } of legsOf(journey)) {
    if (left < ms) {
      // The short way may cross the 180th meridian.
      const east = wrap(to.longitude - from.longitude);
      return {
        latitude: from.latitude + ((to.latitude - from.latitude) * left) / ms,
        longitude: wrap(from.longitude + (east * left) / ms),
      };
    }
    left -= ms;
  }
  return journey.points.at(-1) ?? { latitude: 0, longitude: 0 };
}

/** Six decimals are a tenth of a metre, and are what Android prints. */
export function coordinatesText({ latitude, longitude }: Coordinates): string {
  return `${Number(latitude.toFixed(6))},${Number(longitude.toFixed(6))}`;
}

export function metresBetween(a: Coordinates, b: Coordinates): number {
  const radians = (degrees: number): number => (degrees * Math.PI) / 180;
  const haversine = (degrees: number): number => Math.sin(radians(degrees) / 2) ** 2;
  const across = Math.cos(radians(a.latitude)) * Math.cos(radians(b.latitude));
  const share = haversine(b.latitude - a.latitude) + across * haversine(b.longitude - a.longitude);
  return 2 * earthRadiusMetres * Math.asin(Math.min(1, Math.sqrt(share)));
}

function legsOf({ points, speed }: Journey): { from: Coordinates; to: Coordinates; ms: number }[] {
  return points.flatMap((to, index) => {
    const from = points[index - 1];
    return from ? { from, to, ms: (1000 * metresBetween(from, to)) / speed } : [];
  });
}

function wrap(degrees: number): number {
  return ((degrees + 540) % 360) - 180;
}
