/** PostgreSQL's text cannot hold NUL, and it fails the whole statement for one, even in a search. */
export function withoutNul(value: unknown): unknown {
  return typeof value === "string" ? value.replaceAll("\0", "\uFFFD") : value;
}
