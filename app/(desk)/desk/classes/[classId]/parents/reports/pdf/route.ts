import { notFound, redirect } from "next/navigation";
import { orNotFound } from "@/app/answers";
import { requireTeacher } from "@/lib/server/auth/current";
import { familyOf } from "@/lib/server/parents/family";
import { beyondPdf, reportPdf } from "@/lib/server/parents/pdf";
import { reportOf } from "@/lib/server/parents/report";
import { dispositionFor } from "@/lib/server/reports/download";
import { askedFor } from "../asked";

export async function GET(request: Request, { params }: { params: Promise<{ classId: string }> }): Promise<Response> {
  const teacher = await requireTeacher();
  const { classId } = await params;
  const { search, searchParams } = new URL(request.url);
  const { pupilId, range, fault } = await orNotFound(askedFor(teacher, classId, Object.fromEntries(searchParams)));
  const report = await reportOf(
    await orNotFound(familyOf(teacher, { classId, pupilId: pupilId ?? notFound() })),
    range,
  );
  // The preview says what is the matter.
  if (fault || beyondPdf(report).length > 0) redirect(`/desk/classes/${classId}/parents/reports${search}`);

  return new Response(new Uint8Array(await reportPdf(report)), {
    headers: {
      "Content-Type": "application/pdf",
      "Content-Disposition": dispositionFor([report.name, "maths", range.until], "pdf"),
      "Cache-Control": "private, no-store",
    },
  });
}
