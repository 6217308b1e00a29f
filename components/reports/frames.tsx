import type { ReactNode } from "react";
import { LevelBadge } from "@/components/people/LevelBadge";
import { Picture } from "@/components/people/Picture";
import { BackLink } from "@/components/ui/BackLink";
import { Badge } from "@/components/ui/Badge";
import { Pills } from "@/components/ui/Pills";
import type { PupilSubject, Subject } from "@/lib/server/reports/subject";
import { classLink, classPath, pupilLink, pupilPath } from "./links";
import { RangeFilter } from "./RangeFilter";

/** Each page's name, and the question that it answers. */
const CLASS_PAGES = {
  "": ["Summary", "How is the class doing?"],
  facts: ["Facts", "Which facts do they know?"],
  skills: ["Skills", "Who has which skill?"],
  next: ["Teach next", "What should I teach next?"],
  mistakes: ["Mistakes", "Which mistakes repeat?"],
  export: ["Export", "Take the figures with you"],
} as const;

const PUPIL_PAGES = { "": "Summary", facts: "Facts", mistakes: "Mistakes", attempts: "Attempts" } as const;

const HEADING = "font-display text-2xl font-semibold wrap-anywhere";

interface FrameProps<Of, Page> {
  subject: Of;
  page: Page;
  kept?: Record<string, string>;
  children: ReactNode;
}

export function ClassFrame({
  subject,
  page,
  kept,
  children,
}: FrameProps<Subject, keyof typeof CLASS_PAGES>): ReactNode {
  const links = Object.entries(CLASS_PAGES).map(([name, [label]]) => {
    return { label, href: classLink(subject, name), current: name === page };
  });
  return (
    <div className="-mt-2 space-y-4 print:mt-0">
      <Pills label="Reports" links={links} />
      <p className="hidden font-medium print:block">{subject.className}</p>
      <RangeFilter path={classPath(subject.classId, page)} query={subject} kept={kept}>
        <h2 className={HEADING}>{CLASS_PAGES[page][1]}</h2>
      </RangeFilter>
      {children}
    </div>
  );
}

export function PupilFrame(props: FrameProps<PupilSubject, keyof typeof PUPIL_PAGES>): ReactNode {
  const { subject, page, kept, children } = props;
  const { classId, pupil } = subject;
  const links = Object.entries(PUPIL_PAGES).map(([name, label]) => {
    return { label, href: pupilLink(subject, pupil.id, name), current: name === page };
  });
  return (
    <div className="-mt-2 space-y-4 print:mt-0">
      <div className="print:hidden">
        <BackLink href={classLink(subject, page === "attempts" ? "" : page)}>Whole class</BackLink>
        <Pills label="Pupil’s reports" links={links} />
      </div>
      <RangeFilter path={pupilPath(classId, pupil.id, page)} query={subject} kept={kept}>
        <h2 className={`${HEADING} flex items-center gap-x-3`}>
          <Picture id={pupil.avatar} className="size-9 shrink-0" />
          <span className="flex min-w-0 flex-wrap items-center gap-x-3">
            <bdi>{pupil.name}</bdi>{" "}
            <span className="flex font-sans">
              {pupil.removed ? <Badge tone="coral">Removed from the class</Badge> : <LevelBadge level={pupil.level} />}
            </span>
          </span>
        </h2>
      </RangeFilter>
      {children}
    </div>
  );
}
