type Parts = Record<string | number, unknown>;

function sharePart(before: Parts, after: Parts, key: string | number): boolean {
  const old = before[key];
  if (old === after[key]) return true;
  if (!shareWith(old, after[key])) return false;
  after[key] = old;
  return true;
}

/**
 * Answers whether the two would be the same as JSON, and puts into `after` each part of `before` that it only repeats.
 * What is kept from move to move is then mostly old objects. Fresh copies would bring on a full collection every few
 * seconds. Neither may be changed in place afterwards.
 */
export function shareWith(before: unknown, after: unknown): boolean {
  if (before === after) return true;
  if (typeof before !== "object" || typeof after !== "object" || before === null || after === null) return false;
  if (Array.isArray(before) !== Array.isArray(after)) return false;
  const [old, fresh] = [before as Parts, after as Parts];
  let same = true;
  if (Array.isArray(after)) {
    for (let at = 0; at < after.length; at++) same = sharePart(old, fresh, at) && same;
    return same && old["length"] === after.length;
  }
  for (const key in fresh) same = sharePart(old, fresh, key) && same;
  if (same) for (const key in old) if (fresh[key] === undefined && old[key] !== undefined) return false;
  return same;
}
