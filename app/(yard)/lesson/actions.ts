"use server";

import { answer } from "@/app/answers";
import type { FormState } from "@/components/ui/form-state";
import { requirePupil } from "@/lib/server/auth/current";
import { stepOut } from "@/lib/server/sessions/place";

export async function leaveTable(): Promise<FormState> {
  const pupil = await requirePupil();
  return answer(() => stepOut(pupil));
}
