import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/Button";

/** @public */
export function BackToLesson({ classId }: { classId: string }): ReactNode {
  return (
    <ButtonLink href={`/desk/classes/${classId}/lesson`} tone="quiet" prefetch={false}>
      <ArrowLeft aria-hidden />
      The lesson
    </ButtonLink>
  );
}
