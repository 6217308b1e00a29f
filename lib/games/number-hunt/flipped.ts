import type { Face, View } from "./view";

/** The cap whose flip led to this view, if one did. */
export function justFlipped({ phase, caps, found, wanted }: View): (Face & { place: number }) | null {
  const right = phase.name === "flip" || wanted === null ? caps.findIndex((cap) => cap?.number === found) : -1;
  const place = phase.name === "miss" ? (phase.place ?? -1) : right;
  const face = caps[place];
  return face ? { place, ...face } : null;
}
