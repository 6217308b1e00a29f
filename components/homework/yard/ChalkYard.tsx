import type { ReactNode } from "react";
import { inAList } from "@/components/ui/list-words";
import type { Drawn } from "@/lib/homework/drawings";
import { DRAWINGS, type Chalk, type Drawing } from "./drawings";

const COLOURS: Record<Chalk, string> = {
  white: "#f6f3e9",
  gold: "#f5c242",
  sky: "#9fd8f0",
  mint: "#a8e6bd",
  pink: "#f7a8c0",
  orange: "#f7a672",
};

const LINE = 3.6;
const GROUND = "M8 312q60-8 120-2t130 0t160 2t150-2t144-6";

/** Once the yard is full, each further drawing is a star in a gap of its sky. */
const STARS = [
  [135, 25],
  [285, 30],
  [455, 22],
  [580, 140],
  [455, 170],
  [255, 135],
  [690, 140],
  [540, 185],
  [570, 25],
  [120, 160],
] as const;

/** `share` is how much has been drawn. The rest is a faint dotted guide. */
function Strokes({ strokes, width, share }: Pick<Drawing, "strokes"> & { width: number; share: number }): ReactNode {
  return strokes.map(([chalk, d], index) => {
    const part = Math.min(1, Math.max(0, share * strokes.length - index));
    const colour = COLOURS[chalk];
    const shaded = part === 1 && d.endsWith("Z");
    return (
      <g key={index} fill="none" strokeWidth={width} strokeLinecap="round" strokeLinejoin="round">
        {part < 1 && <path d={d} stroke={COLOURS.white} opacity={0.35} strokeDasharray={`0 ${2 * width}`} />}
        {part > 0 && (
          <path
            d={d}
            stroke={colour}
            {...(shaded && { fill: colour, fillOpacity: 0.25 })}
            {...(part < 1 && { pathLength: 1, strokeDasharray: `${part.toFixed(2)} 1` })}
          />
        )}
      </g>
    );
  });
}

/** The drawing that the pupil is on, or their last once the yard is full. */
export function NextDrawing({ drawn, className }: { drawn: Drawn; className: string }): ReactNode {
  const next = DRAWINGS[drawn.finished];
  return (
    <svg aria-hidden viewBox="-4 -4 108 108" className={className}>
      <Strokes strokes={(next ?? DRAWINGS[0])?.strokes ?? []} width={4.5} share={next ? drawn.next : 1} />
    </svg>
  );
}

export function nextDrawingWords({ finished }: Drawn): string {
  const next = DRAWINGS[finished];
  return next ? `You are drawing ${next.name}.` : "Your yard is full. What an artist!";
}

export function ChalkYard({ drawn: { finished, next } }: { drawn: Drawn }): ReactNode {
  const names = DRAWINGS.slice(0, finished).map(({ name }) => name);
  return (
    <svg
      role="img"
      aria-label={finished === 0 ? "Your yard, ready for its first drawing" : `Your yard has ${inAList(names)}`}
      viewBox="0 0 720 480"
      className="w-full rounded-3xl bg-deep/70 ring-2 ring-chalk/25"
    >
      <filter id="chalk" filterUnits="userSpaceOnUse" x={0} y={0} width={720} height={480}>
        <feTurbulence type="fractalNoise" baseFrequency={0.7} numOctaves={2} result="grit" />
        <feDisplacementMap
          in="SourceGraphic"
          in2="grit"
          scale={3}
          xChannelSelector="R"
          yChannelSelector="G"
          result="rough"
        />
        <feColorMatrix in="grit" values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 3.5 0 -0.85" />
        <feComposite in="rough" operator="in" />
      </filter>
      <g filter="url(#chalk)">
        <path d={GROUND} fill="none" stroke={COLOURS.mint} strokeWidth={2.5} strokeLinecap="round" opacity={0.5} />
        {DRAWINGS.slice(0, finished + 1).map(({ name, place: [x, y, size], strokes }, index) => (
          <g key={name} transform={`translate(${x} ${y}) scale(${size / 100})`}>
            <Strokes strokes={strokes} width={(LINE * 100) / size} share={index < finished ? 1 : next} />
          </g>
        ))}
        {STARS.slice(0, Math.max(0, finished - DRAWINGS.length)).map(([x, y]) => (
          <path
            key={`${x} ${y}`}
            d={`M${x} ${y - 11}q1 10 11 11q-10 1-11 11q-1-10-11-11q10-1 11-11Z`}
            fill={COLOURS.gold}
          />
        ))}
      </g>
    </svg>
  );
}
