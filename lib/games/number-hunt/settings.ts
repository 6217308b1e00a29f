import { z } from "zod";
import type { About } from "../contract";
import { CAP_COUNTS, EARLY_CAP_COUNTS } from "./constants";

export const settingsSchema = z.object({
  caps: z.literal(CAP_COUNTS),
  bestOf: z.literal([1, 3]),
  flame: z.boolean(),
  golden: z.boolean(),
  drift: z.boolean(),
  /** N2: the seat that starts the match. With null, or a seat that is not playing, a coin is tossed. */
  starter: z.number().int().nullable(),
  /** N22: the early form, which takes its caps from `earlyCaps` and ignores the rest. Left out, it is off. */
  early: z.boolean().optional(),
  earlyCaps: z.literal(EARLY_CAP_COUNTS).optional(),
});

export type Settings = z.infer<typeof settingsSchema>;

export const about: About<Settings> = {
  defaults: (level) => ({
    caps: level === "gold" ? 8 : 6,
    bestOf: 1,
    flame: true,
    golden: false,
    drift: false,
    starter: null,
    ...(level === "early" && { early: true, earlyCaps: 6 }),
  }),
  seats: () => ({ min: 2, max: 2, best: 2 }),
  takesLatecomers: false,
  oneDevice: true,
  firstGame: { settings: { caps: 6, earlyCaps: 4, starter: 0 }, bots: ["easy"] },
  // N18
  shortForm: { caps: 8, bestOf: 1, flame: true },
  work: "flip",
  earlyForm: true,
  rematch({ winners, scores }) {
    // N2: the loser starts. After a draw the coin decides again.
    const loser = winners.length === 1 ? scores.find(({ seat }) => !winners.includes(seat)) : undefined;
    return { starter: loser?.seat ?? null };
  },
};
