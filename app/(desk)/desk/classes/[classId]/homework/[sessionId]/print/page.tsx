import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AnswerKey } from "@/components/homework/paper/AnswerKey";
import { Paper } from "@/components/homework/paper/pieces";
import { PrintHeader } from "@/components/homework/paper/PrintHeader";
import { SheetPage } from "@/components/homework/paper/SheetPage";
import { titleOf } from "@/components/homework/words";
import { countOf } from "@/components/people/words";
import { BackLink } from "@/components/ui/BackLink";
import { ConfirmDialog } from "@/components/ui/ConfirmDialog";
import { EmptyState } from "@/components/ui/EmptyState";
import { Notice } from "@/components/ui/Notice";
import { sheetsOf } from "@/lib/server/homework/sheets";
import { renewSheets } from "../../actions";
import { allOf, loadHomework, type HomeworkProps } from "../../load";

export const metadata: Metadata = { title: "Homework sheets" };

const PARTS = { both: "Sheets and key", sheets: "Sheets only", key: "Key only" };

export default async function PrintPage({ params, searchParams }: HomeworkProps): Promise<ReactNode> {
  const { teacher, homework, path } = await loadHomework(params);
  const query = await searchParams;
  const only = allOf(query["pupil"]);
  const part = Object.keys(PARTS).find((each) => each === query["part"]) ?? "both";
  const { className, sheets } = await sheetsOf(teacher, homework.id, only);
  const outdated = sheets.filter((sheet) => sheet.outdated);
  const back = <BackLink href={path}>{titleOf(homework.task)}</BackLink>;
  if (sheets.length === 0) {
    return (
      <EmptyState title="No sheets to print" action={back}>
        Each pupil who has this homework gets a sheet here.
      </EmptyState>
    );
  }
  const hrefOf = (which: string): string =>
    `?${new URLSearchParams([["part", which], ...only.map((id) => ["pupil", id])])}`;
  return (
    <>
      {back}
      <PrintHeader
        title={`Sheets for ${countOf(sheets.length, "pupil")}`}
        description="A page for each pupil, chosen for them, on A4 or Letter. It is the same page each time you print it."
        parts={Object.entries(PARTS).map(([which, label]) => ({ label, href: hrefOf(which), current: which === part }))}
      />
      {outdated.length > 0 && (
        <Notice tone="warning" className="mb-5 print:hidden">
          <p className="mb-2">
            The homework, or a pupil’s level, has changed since {countOf(outdated.length, "sheet")} below{" "}
            {outdated.length === 1 ? "was" : "were"} chosen.
          </p>
          <ConfirmDialog
            size="small"
            trigger="Choose new sheets"
            title="Choose new sheets?"
            confirmLabel="Choose new sheets"
            action={renewSheets}
          >
            <input type="hidden" name="sessionId" value={homework.id} />
            {outdated.map(({ pupilId }) => (
              <input key={pupilId} type="hidden" name="pupilId" value={pupilId} />
            ))}
            The key will then match the new sheets only. If the old ones have gone home, print their key first.
          </ConfirmDialog>
        </Notice>
      )}
      <Paper>
        {part !== "key" &&
          sheets.map((sheet) => (
            <SheetPage key={sheet.pupilId} of={sheet} className={className} today={homework.today} />
          ))}
        {part !== "sheets" && <AnswerKey title={titleOf(homework.task)} sheets={sheets} />}
      </Paper>
    </>
  );
}
