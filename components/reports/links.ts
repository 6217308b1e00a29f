import { WARM_UP } from "@/lib/games/roles";
import type { ListedAttempt } from "@/lib/learning/progress";
import type { Subject } from "@/lib/server/reports/subject";

type More = Record<string, string | number | undefined>;
type Asked = Pick<Subject, "range" | "game" | "dated">;
export type Place = Asked & Pick<Subject, "classId">;

/** The dates and the game go with the reader from page to page. */
export function withQuery(path: string, { range, game, dated }: Asked, more: More = {}): string {
  const given = Object.entries({ ...(dated && range), game, ...more }).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return search ? `${path}?${search}` : path;
}

export function classPath(classId: string, page: string = ""): string {
  return `/desk/classes/${classId}${page && `/progress/${page}`}`;
}

export function pupilPath(classId: string, pupilId: string, page: string = ""): string {
  return `/desk/classes/${classId}/pupils/${pupilId}${page && `/${page}`}`;
}

export function classLink(place: Place, page: string = "", more: More = {}): string {
  return withQuery(classPath(place.classId, page), place, more);
}

export function pupilLink(place: Place, pupilId: string, page: string = "", more: More = {}): string {
  return withQuery(pupilPath(place.classId, pupilId, page), place, more);
}

/**
 * Goes by the game's name. `replay-link.ts` asks the game itself, and so loads every game's rules.
 * @public
 */
export function replayLink(place: Place, pupilId: string, { id, game, attempt }: ListedAttempt): string | null {
  return "deal" in attempt && game !== WARM_UP ? pupilLink(place, pupilId, `replay/${id}`) : null;
}
