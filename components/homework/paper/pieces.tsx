import clsx from "clsx";
import type { ReactNode } from "react";
import { PaperMargins } from "@/components/ui/PaperMargins";

/** One printed side: 186 by 252 mm fits A4 and Letter inside margins of 12 mm. */
export function Page({
  label,
  className,
  children,
}: {
  label: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <article
      aria-label={label}
      className={clsx(
        "mx-auto box-content w-[186mm] break-inside-avoid bg-white text-black forced-color-adjust-none not-first:break-before-page not-print:mb-6 not-print:border not-print:border-line not-print:p-[10mm]",
        "h-[252mm]",
        className,
      )}
    >
      {children}
    </article>
  );
}

/** Pages keep their true size on screen, so on a phone they scroll sideways. */
export function Paper({ children }: { children: ReactNode }): ReactNode {
  return (
    <div role="region" aria-label="Pages to print" tabIndex={0} className="not-print:overflow-x-auto">
      <PaperMargins />
      <div>{children}</div>
    </div>
  );
}

export function Heading({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="mb-[2mm] text-[10pt] leading-snug">
      <h4 className="inline font-display text-[13pt] font-semibold">{title}</h4> {children}
    </div>
  );
}

export function Blank({ round = false, className }: { round?: boolean; className: string }): ReactNode {
  return (
    <span
      className={clsx("inline-block shrink-0 border border-black", round ? "rounded-full" : "rounded-[1mm]", className)}
    />
  );
}

/** In rows of five, as on a ten frame. Past twenty they would be too small to count. */
export function Dots({ count }: { count: number }): ReactNode {
  if (count > 20) return null;
  return (
    <svg aria-hidden viewBox={`0 0 50 ${10 * Math.max(2, Math.ceil(count / 5))}`} className="w-[11.5mm]">
      {Array.from({ length: count }, (_, index) => (
        <circle key={index} cx={5 + 10 * (index % 5)} cy={5 + 10 * Math.floor(index / 5)} r={3.6} />
      ))}
    </svg>
  );
}

/** What is looked at, a line to fold on, and what is then done from memory. */
export function Folded({ look, children }: { look: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="grid min-h-0 flex-1 grid-cols-2">
      <div className="relative flex flex-col items-center justify-around border-r-2 border-dashed border-black">
        {look}
        <span className="absolute top-1/2 right-[1mm] text-[9pt] [writing-mode:vertical-rl]">Fold here</span>
      </div>
      <div className="flex flex-col items-center justify-around">{children}</div>
    </div>
  );
}
