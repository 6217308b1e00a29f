"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import { answer } from "@/app/answers";
import { choicesIn } from "@/components/choose/choices";
import { stageIn } from "@/components/desk/pupils/stage-form";
import { textOf, type FormState } from "@/components/ui/form-state";
import { requireTeacher } from "@/lib/server/auth/current";
import { finishBoard, openBoard, playAgain } from "@/lib/server/board/board";
import { idSchema } from "@/lib/server/id";

const matchSchema = z.object({ matchId: idSchema });

export async function startAtBoard(data: FormData): Promise<FormState> {
  const teacher = await requireTeacher();
  const teams = Number(textOf(data, "teams"));
  const early = data.has("deckStage") ? { ...stageIn(data), teams } : undefined;
  const choices = { ...choicesIn(data), teams, clocks: data.has("clocks"), early };
  return answer(async () => redirect(`/board/${await openBoard(teacher, choices)}`));
}

export async function againAtBoard(match: z.input<typeof matchSchema>): Promise<FormState> {
  const teacher = await requireTeacher();
  return answer(async () => redirect(`/board/${await playAgain(teacher, matchSchema.parse(match).matchId)}`));
}

export async function endAtBoard(match: z.input<typeof matchSchema>): Promise<FormState> {
  const teacher = await requireTeacher();
  return answer(() => finishBoard(teacher, matchSchema.parse(match).matchId));
}
