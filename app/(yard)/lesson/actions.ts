"use server";

import { answer } from "@/app/answers";
import type { FormState } from "@/components/ui/form-state";
import { requirePupil } from "@/lib/server/auth/current";
import { idSchema } from "@/lib/server/id";
import { leaveResult, stepOut } from "@/lib/server/sessions/place";

/** @public Our own page asks over its socket. */
export async function nextGame(matchId: string): Promise<FormState> {
  const pupil = await requirePupil();
  return answer(() => leaveResult(pupil, idSchema.parse(matchId)));
}

export async function leaveTable(): Promise<FormState> {
  const pupil = await requirePupil();
  return answer(() => stepOut(pupil));
}
