"use server";

import { refresh } from "next/cache";
import { readQuestion } from "@/app/(desk)/desk/solver/question";
import { answer } from "@/app/answers";
import type { DealAnswer } from "@/components/challenge/actions";
import { textOf, type FormState } from "@/components/ui/form-state";
import { OPERATORS } from "@/lib/maths/operators";
import { requireTeacher } from "@/lib/server/auth/current";
import { endChallenge, startChallenge } from "@/lib/server/challenges/change";
import { appraise, freshDeal, gradeSchema, type Deal } from "@/lib/server/challenges/deal";
import { sessionParams, type SessionParams } from "@/lib/server/projector/session";

function dealIn(data: FormData): Deal | (FormState & { status: "refused" }) {
  const typed = { cards: textOf(data, "cards"), target: textOf(data, "target"), operations: [...OPERATORS] };
  const question = readQuestion(typed);
  if (question.state === "asked") return { cards: [...question.puzzle.cards], target: question.puzzle.target };
  return { status: "refused", fields: question.state === "refused" ? question.errors : {} };
}

export async function suggestDeal(data: FormData): Promise<DealAnswer> {
  await requireTeacher();
  const grade = gradeSchema.safeParse(textOf(data, "grade"));
  if (!grade.success) return { status: "refused", message: "Choose how hard the deal should be." };
  return { status: "done", deal: freshDeal(grade.data) };
}

export async function checkDeal(data: FormData): Promise<DealAnswer> {
  await requireTeacher();
  const deal = dealIn(data);
  return "status" in deal ? deal : { status: "done", deal: appraise(deal) };
}

export async function giveDeal(data: FormData): Promise<FormState> {
  const teacher = await requireTeacher();
  const deal = dealIn(data);
  if ("status" in deal) return deal;
  return answer(async () => {
    await startChallenge(teacher, textOf(data, "classId"), deal);
    refresh();
  });
}

export async function backToTables(params: SessionParams): Promise<FormState> {
  const teacher = await requireTeacher();
  return answer(() => endChallenge(teacher, sessionParams.parse(params).sessionId));
}
