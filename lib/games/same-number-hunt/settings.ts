import { z } from "zod";
import type { About } from "../contract";
import { EARLY_STARS, EARLY_TILES } from "./board";
import { TARGETS } from "./formulas";

export const settingsSchema = z.object({
  mode: z.enum(["standard", "show", "practice"]),
  /** Null is the published look (S4, S11). */
  lookSeconds: z.number().int().min(3).max(60).nullable(),
  /** The board is shown again once this many targets have gone unmade since the last look. Null is never. */
  lookAgainAfter: z.number().int().min(1).max(10).nullable(),
  /** S7 */
  firstTo: z.number().int().min(1).max(10),
  /** S11 */
  practiceTargets: z.number().int().min(1).max(TARGETS.length),
  /** S14: the early form. Left out, it is off. */
  early: z.boolean().optional(),
  /** S14: the size of its board. Null follows the children's operations. */
  earlyTiles: z.literal(EARLY_TILES).nullable().optional(),
});

export type Settings = z.infer<typeof settingsSchema>;

const PUBLISHED: Settings = {
  mode: "standard",
  lookSeconds: null,
  lookAgainAfter: null,
  firstTo: 5,
  practiceTargets: 10,
};

export const about: About<Settings> = {
  defaults: (level) =>
    level === "gold"
      ? { ...PUBLISHED }
      : {
          ...PUBLISHED,
          lookSeconds: 15,
          lookAgainAfter: 2,
          ...(level === "early" && { early: true, earlyTiles: null }),
        },
  seats: ({ mode }) => (mode === "practice" ? { min: 1, max: 1, best: 1 } : { min: 2, max: 2, best: 2 }),
  takesLatecomers: false,
  oneDevice: true,
  firstGame: { settings: { firstTo: 2, lookSeconds: 20, lookAgainAfter: 1 }, bots: ["easy"] },
  shortForm: { firstTo: 3 },
  work: "call",
  earlyForm: true,
  homework: {
    settings: { mode: "practice" },
    // A target found from memory is slow work.
    usual: { targets: 6, games: 2 },
    fit: ({ early }, left) => (early ? { practiceTargets: Math.min(EARLY_STARS, left) } : {}),
  },
};
