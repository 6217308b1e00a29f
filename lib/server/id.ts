import { z } from "zod";

/** A row's id, as a browser sends it back. */
export const idSchema = z.string().max(40);

/** An id to look up. Nonsense becomes an id that nothing has, so the answer is "not found", as for a stranger's. */
export const soughtIdSchema = z.string().max(100).catch("");

/** What the feeds of one lesson or homework are asked with. */
export const sessionParams = z.object({ sessionId: idSchema });

export type SessionParams = z.infer<typeof sessionParams>;
