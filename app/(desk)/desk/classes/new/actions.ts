"use server";

import { revalidatePath } from "next/cache";
import { redirect, RedirectType } from "next/navigation";
import { answer } from "@/app/answers";
import { textOf, type FormState } from "@/components/ui/form-state";
import { requireTeacher } from "@/lib/server/auth/current";
import { createClass } from "@/lib/server/classes/classes";
import { isTimeZone } from "@/lib/server/classes/schemas";

export async function makeClass(data: FormData): Promise<FormState> {
  const teacher = await requireTeacher();
  const browserZone = textOf(data, "timeZone");
  return answer(async () => {
    const made = await createClass(teacher, {
      name: textOf(data, "name"),
      names: textOf(data, "names"),
      empty: data.has("noList"),
      level: textOf(data, "level"),
      yearGroup: textOf(data, "yearGroup"),
      // The form has no field in which to put the zone right, so an unknown one must not refuse it.
      timeZone: isTimeZone(browserZone) ? browserZone : Intl.DateTimeFormat().resolvedOptions().timeZone,
    });
    revalidatePath("/desk");
    // Back must not lead to an empty form, which looks as if the class had not been made.
    redirect(`/desk/classes/${made.id}/pupils`, RedirectType.replace);
  });
}
