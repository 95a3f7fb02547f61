import type { SiteStatus } from "../../gen/types.js";
import { currentLanguage } from "../../strings/index.ts";
import { Lettering } from "../../ui/text.tsx";
import { Chart } from "./chart.tsx";
import { words } from "./strings.ts";

export function Heading({ text, note }: { text: string; note?: string }) {
  return (
    <header class="admin-heading">
      <h2>
        <Lettering text={text} />
      </h2>
      {note && <span>{note}</span>}
    </header>
  );
}

export function Figures({ status }: { status: SiteStatus }) {
  const {
    crowd,
    visitors,
    finishedMatches,
    used,
    allowance,
    samples,
    hasBudget,
    isOverBudget,
    stopsMatches,
  } = status;
  const stage = stopsMatches ? "stops-matches" : "over-budget";
  return (
    <>
      <section class="panel">
        <Heading text={words("now")} note={words("visitors", { count: visitors, finishedMatches })} />
        <div class="admin-figures">
          {(["rooms", "players", "matches"] as const).map((kind) => (
            <figure class="well" aria-label={words(kind)}>
              <figcaption>{words(kind)}</figcaption>
              <strong>{crowd[kind]}</strong>
              <Chart samples={samples} figure={(sample) => sample.crowd[kind]} />
            </figure>
          ))}
        </div>
      </section>
      <section class="panel">
        <Heading text={words("today")} note={words(isOverBudget ? stage : "estimate")} />
        <div class="admin-figures admin-use">
          {(["requests", "rows", "gbSeconds"] as const).map((kind) => (
            <figure class="well" aria-label={words(kind)}>
              <figcaption>{words(kind)}</figcaption>
              <strong>{Math.round(used[kind]).toLocaleString(currentLanguage())}</strong>
              <span>
                {words(hasBudget ? "of-budget" : "of-free", {
                  share: Math.round((100 * used[kind]) / allowance[kind]),
                })}
              </span>
              <Chart samples={samples} figure={(sample) => sample.used[kind]} most={allowance[kind]} />
            </figure>
          ))}
        </div>
      </section>
    </>
  );
}
