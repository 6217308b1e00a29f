import Link from "next/link";
import type { ReactNode } from "react";
import { STATUS_NAMES, writeFact } from "@/components/charts/fact-words";
import { HeatMap, type Square } from "@/components/charts/HeatMap";
import { ArrowKeys, Revealed } from "@/components/charts/squares";
import { StatusKey, StatusMark } from "@/components/charts/StatusMark";
import { countOf } from "@/components/people/words";
import { unbroken } from "@/components/ui/list-words";
import { Panel } from "@/components/ui/Panel";
import { FACTS, type Fact } from "@/lib/learning/facts";
import { classStatus, countsOf } from "@/lib/learning/insight/fact-map";
import type { FactStanding, PupilFacts } from "@/lib/server/reports/fact-report";
import type { Subject } from "@/lib/server/reports/subject";
import { Answer } from "./Answer";
import type { FactChoice } from "./fact-choice";
import { FACT_RULE, TablePills, writeSquare } from "./FactParts";
import { classLink, pupilLink } from "./links";
import { MistakeList } from "./MistakeList";
import { PupilLink, TEXT_LINK } from "./PupilLink";
import { writeNames } from "./summary-words";

const LISTED = 8;
const KEY = {
  secure: "Three quarters are secure",
  gettingThere: "Getting there",
  tricky: "Tricky for a quarter or more",
  notMet: "Not asked yet",
};

function Standings({
  subject,
  fact,
  standings,
}: {
  subject: Subject;
  fact: Fact;
  standings: FactStanding[];
}): ReactNode {
  const tricky = standings.filter(({ status }) => status === "tricky");
  const verdict = tricky.length === 0 ? "Nobody finds it tricky." : `Tricky for ${countOf(tricky.length, "pupil")}.`;
  return (
    <Panel title={writeSquare(fact)} description={verdict}>
      <ul aria-label="Who finds it tricky" className="empty:hidden">
        {tricky.map(({ pupil, wrong }) => (
          <li
            key={pupil.id}
            className="grid items-start gap-x-3 border-t border-line py-1.5 text-sm sm:grid-cols-[9rem_1fr]"
          >
            <PupilLink href={pupilLink(subject, pupil.id, "facts", { fact: fact.id })} pupil={pupil} />
            <div className="pt-1">
              <MistakeList subject={subject} mistakes={wrong} />
              {wrong.length === 0 && <p className="py-1 text-muted">Their wrong answers are outside this report.</p>}
            </div>
          </li>
        ))}
      </ul>
      {(["gettingThere", "secure", "notMet"] as const).map((status) => {
        const names = standings.filter((each) => each.status === status).map(({ pupil }) => pupil.name);
        return names.length === 0 ? null : (
          <p key={status} className="flex gap-2 border-t border-line py-2.5 text-sm wrap-anywhere">
            <StatusMark status={status} />
            <span>
              {STATUS_NAMES[status]}: <span className="text-muted">{names.join(", ")}</span>
            </span>
          </p>
        );
      })}
    </Panel>
  );
}

interface ClassFactsProps extends FactChoice {
  subject: Subject;
  pupils: PupilFacts[];
  standings: FactStanding[];
}

export function ClassFacts({ subject, pupils, operator, fact: chosen, standings }: ClassFactsProps): ReactNode {
  const maps = pupils.map(({ after }) => after);
  const hrefOf = ({ id }: Fact): string => classLink(subject, "facts", { fact: id });
  const square = (fact: Fact): Square => {
    const counts = countsOf(fact.id, maps);
    const words = `${counts.tricky} tricky, ${counts.gettingThere} getting there, ${counts.secure} secure`;
    const mark = counts.tricky > 0 ? String(counts.tricky) : undefined;
    return { status: classStatus(counts), mark, words, href: hrefOf(fact), chosen: fact.id === chosen?.id };
  };
  const trickiest = FACTS.map((fact) => ({ fact, pupils: countsOf(fact.id, maps).tricky }))
    .filter((each) => each.pupils > 0)
    .sort((a, b) => b.pupils - a.pupils);
  const named = trickiest
    .slice(0, 3)
    .map(({ fact, pupils }) => unbroken(`${writeFact(fact)} (${countOf(pupils, "pupil")})`));
  const inTable = trickiest.filter(({ fact }) => fact.operator === operator).slice(0, LISTED);
  const noneMet = maps.every((map) => Object.values(map).every((status) => status === "notMet"));
  const calm = noneMet ? "Nobody has been asked a fact yet." : "Nobody finds any fact tricky.";
  return (
    <>
      <Answer headline={named.length > 0 ? `Most in need of work: ${writeNames(named)}.` : calm}>
        <p className="text-sm text-muted">{FACT_RULE} The map is as it stood on the last of these days.</p>
      </Answer>
      <div className="grid items-start gap-4 md:grid-cols-2">
        <Panel className="space-y-4 max-sm:px-2">
          <TablePills current={operator} hrefOf={(table) => classLink(subject, "facts", { table })} />
          <ArrowKeys>
            <HeatMap operator={operator} facts={square} />
          </ArrowKeys>
          <StatusKey names={KEY} />
          <p className="text-xs text-muted">
            Of those who have been asked the fact. A number says how many find it tricky.
          </p>
        </Panel>
        <Revealed when={chosen?.id}>
          {chosen ? (
            <Standings subject={subject} fact={chosen} standings={standings} />
          ) : (
            <Panel title="Choose a square" description="It shows who finds that fact tricky, and what they answered.">
              {inTable.map(({ fact, pupils }) => (
                <p key={fact.id} className="flex items-center justify-between border-t border-line text-sm">
                  <Link href={hrefOf(fact)} prefetch={false} scroll={false} className={`${TEXT_LINK} py-3 font-medium`}>
                    {writeFact(fact)}
                  </Link>{" "}
                  <span className="text-muted">Tricky for {countOf(pupils, "pupil")}</span>
                </p>
              ))}
            </Panel>
          )}
        </Revealed>
      </div>
    </>
  );
}
