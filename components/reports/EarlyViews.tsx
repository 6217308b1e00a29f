import type { ReactNode } from "react";
import { STATUS_NAMES, writeFact } from "@/components/charts/fact-words";
import { StatusKey, StatusMark } from "@/components/charts/StatusMark";
import { Panel } from "@/components/ui/Panel";
import { helpNeeded, type EarlyNumber, type Pair, type SumsKnown } from "@/lib/learning/insight/early";
import type { Progress } from "@/lib/learning/insight/progress";
import type { EarlyRow } from "@/lib/server/reports/early";
import type { Subject } from "@/lib/server/reports/subject";
import { helpWords, securePairs, stageWords, sumsWords } from "./early-words";
import { pupilLink } from "./links";
import { PupilLink } from "./PupilLink";
import { ShareFigure } from "./ShareFigure";
import { ROW_NAME, WideTable } from "./WideTable";

const SECURE = "A sum is secure once it is right three times running, without help, over two days or more.";
const COLUMNS = [
  "Plays with",
  "Sure of totals to",
  "Pairs that make 5",
  "Pairs that make 10",
  "Adding",
  "Taking away",
  "Needed help",
];
const NOT_YET = <span className="text-[0.8125rem] text-muted">Not yet</span>;

function PairList({ pairs }: { pairs: Pair[] }): ReactNode {
  return (
    <ul className="flex flex-wrap gap-x-4 gap-y-1.5">
      {pairs.map(({ fact, status }) => (
        <li key={fact.id} className="relative flex items-center gap-1.5 whitespace-nowrap">
          <StatusMark status={status} />
          {writeFact(fact)}
          <span className="sr-only">: {STATUS_NAMES[status]}</span>
        </li>
      ))}
    </ul>
  );
}

/** One early learner, in the terms of their age. */
export function EarlyPanel({ number, progress }: { number: EarlyNumber; progress: Progress }): ReactNode {
  const { countsTo, pairsOf5, pairsOf10, adding, takingAway } = number;
  const parts: [string, ReactNode][] = [
    ["Counting", countsTo ? `The largest total in a secure sum is ${countsTo}.` : "Too few sums are secure to say."],
    ["Pairs that make 5", <PairList key={5} pairs={pairsOf5} />],
    ["Pairs that make 10", <PairList key={10} pairs={pairsOf10} />],
    ["Adding", sumsWords(adding)],
    ["Taking away", sumsWords(takingAway)],
    ["Help", helpWords(progress)],
  ];
  return (
    <Panel title="Early number" description={SECURE} className="break-inside-avoid">
      <dl className="mb-2 text-sm tabular-nums">
        {parts.map(([name, words]) => (
          <div
            key={name}
            className="grid items-center gap-x-4 gap-y-1 border-t border-line py-3 sm:grid-cols-[10rem_1fr]"
          >
            <dt className="font-medium">{name}</dt>
            <dd>{words}</dd>
          </div>
        ))}
      </dl>
      <StatusKey />
    </Panel>
  );
}

function PairMarks({ pairs }: { pairs: Pair[] }): ReactNode {
  const each = pairs.map(({ fact, status }) => `${writeFact(fact)}: ${STATUS_NAMES[status]}`).join(", ");
  return (
    <span
      role="img"
      aria-label={`${securePairs(pairs)} of ${pairs.length} secure. ${each}`}
      title={each}
      className="flex w-fit gap-0.5"
    >
      {pairs.map(({ fact, status }) => (
        <StatusMark key={fact.id} status={status} />
      ))}
    </span>
  );
}

function secureOfMet({ secure, met }: SumsKnown): ReactNode {
  return met === 0 ? NOT_YET : `${secure} of ${met}`;
}

export function EarlyTable({ subject, rows }: { subject: Subject; rows: EarlyRow[] }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <Panel
      title="Early learners"
      description={`Pairs run from 1 + 4 and from 1 + 9. Adding and taking away are the secure sums, of those asked. ${SECURE}`}
    >
      <WideTable label="Early learners">
        <thead className="text-muted">
          <tr className="*:px-2 *:pb-2 *:font-medium">
            {["Pupil", ...COLUMNS].map((title, place) => (
              <th key={title} scope="col" className={place === 0 ? ROW_NAME : undefined}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ pupil, profile, number }) => (
            <tr key={pupil.id} className="h-11 border-t border-line [&>td]:px-2 [&>td]:whitespace-nowrap">
              <th scope="row" className={`${ROW_NAME} min-w-28`}>
                <PupilLink href={pupilLink(subject, pupil.id)} pupil={pupil} />
              </th>
              <td>{stageWords(profile)}</td>
              <td>{number.countsTo ?? NOT_YET}</td>
              <td>
                <PairMarks pairs={number.pairsOf5} />
              </td>
              <td>
                <PairMarks pairs={number.pairsOf10} />
              </td>
              <td>{secureOfMet(number.adding)}</td>
              <td>{secureOfMet(number.takingAway)}</td>
              <td>
                <ShareFigure share={helpNeeded(pupil.figures.targetsMade)} />
              </td>
            </tr>
          ))}
        </tbody>
      </WideTable>
      <div className="mt-3">
        <StatusKey />
      </div>
    </Panel>
  );
}
