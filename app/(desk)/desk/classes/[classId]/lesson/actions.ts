"use server";

import { revalidatePath } from "next/cache";
import { z } from "zod";
import { answer } from "@/app/answers";
import { choicesIn } from "@/components/choose/choices";
import { openingIn, tableChoicesIn } from "@/components/lesson/start/fields";
import { textOf, type FormState } from "@/components/ui/form-state";
import { WARM_UP } from "@/lib/games/roles";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { requireTeacher } from "@/lib/server/auth/current";
import { idSchema } from "@/lib/server/id";
import { allowTogether, keepApart } from "@/lib/server/sessions/apart";
import { controlLesson, type Control } from "@/lib/server/sessions/controls";
import { deleteGroups, saveGroups } from "@/lib/server/sessions/groups";
import { acceptSuggestions } from "@/lib/server/sessions/placement";
import { changeGame, reshuffle } from "@/lib/server/sessions/rearrange";
import { endSession, repeatSession, startSession } from "@/lib/server/sessions/start";
import { strikeOut } from "@/lib/server/sessions/strike-out";

/** For work that changes what the page was rendered with. The live view needs none of it: it watches a feed. */
async function andRefresh(work: (teacher: TeacherActor) => Promise<unknown>, done?: string): Promise<FormState> {
  const teacher = await requireTeacher();
  return answer(async () => {
    await work(teacher);
    revalidatePath("/desk", "layout");
    return done;
  });
}

function twoIn(data: FormData): object {
  return { first: textOf(data, "first"), second: textOf(data, "second") };
}

export async function startLesson(data: FormData): Promise<FormState> {
  const choices = { ...choicesIn(data), ...tableChoicesIn(data), ...openingIn(data) };
  return andRefresh((teacher) => startSession(teacher, textOf(data, "classId"), choices));
}

export async function repeatLesson(data: FormData): Promise<FormState> {
  return andRefresh((teacher) => repeatSession(teacher, textOf(data, "sessionId")));
}

export async function placeClass(data: FormData): Promise<FormState> {
  const choices = { game: WARM_UP, level: null, options: { form: "placement" } };
  return andRefresh((teacher) => startSession(teacher, textOf(data, "classId"), choices));
}

export async function sendControl(input: { sessionId: string; control: Control }): Promise<FormState> {
  const teacher = await requireTeacher();
  return answer(() => controlLesson(teacher, z.object({ sessionId: idSchema }).parse(input).sessionId, input.control));
}

export async function changeLessonGame(data: FormData): Promise<FormState> {
  const teacher = await requireTeacher();
  return answer(() => changeGame(teacher, textOf(data, "sessionId"), choicesIn(data)));
}

export async function reshuffleTables(data: FormData): Promise<FormState> {
  const teacher = await requireTeacher();
  return answer(() => reshuffle(teacher, textOf(data, "sessionId"), tableChoicesIn(data)));
}

/** The live view goes on to the summary by itself, however the lesson ends. */
export async function endLesson(data: FormData): Promise<FormState> {
  const teacher = await requireTeacher();
  return answer(() => endSession(teacher, textOf(data, "sessionId")));
}

export async function saveTables(data: FormData): Promise<FormState> {
  return andRefresh((teacher) => saveGroups(teacher, textOf(data, "sessionId"), textOf(data, "name")), "Saved.");
}

export async function forgetTables(data: FormData): Promise<FormState> {
  return andRefresh((teacher) => deleteGroups(teacher, textOf(data, "classId"), textOf(data, "groupingId")));
}

export async function keepTwoApart(data: FormData): Promise<FormState> {
  return andRefresh((teacher) => keepApart(teacher, textOf(data, "classId"), twoIn(data)));
}

export async function allowTwoTogether(data: FormData): Promise<FormState> {
  return andRefresh((teacher) => allowTogether(teacher, textOf(data, "classId"), twoIn(data)));
}

export async function strikeOutMatch(data: FormData): Promise<FormState> {
  return andRefresh((teacher) => strikeOut(teacher, textOf(data, "matchId"), textOf(data, "pupilId")));
}

export async function acceptLevels(data: FormData): Promise<FormState> {
  return andRefresh((teacher) => acceptSuggestions(teacher, textOf(data, "sessionId")));
}
