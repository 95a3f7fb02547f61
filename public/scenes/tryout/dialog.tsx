// The tryout's dialog: the picture beside the verdict, the bars, and what to try it with.

import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { reportOn } from "../../app/index.ts";
import type { TryoutSetup } from "../../app/tryout/index.ts";
import { SEATS } from "../../gen/catalogue.ts";
import type { Level, MapKind, MapSheet } from "../../gen/types.js";
import { levelName, paragraphOf } from "../../strings/index.ts";
import { Button, Dialog, type DialogProps, Icon, NamedChoice } from "../../ui/index.ts";
import { useStage } from "../goals/stage.ts";
import { type Findings, findingsOf, percent } from "./findings.ts";
import { HEAT_GRADIENT } from "./heat.ts";
import { Picture } from "./picture.tsx";
import { t } from "./strings.ts";
import { MATCHES, MOST_MATCHES, useTryout } from "./use-tryout.ts";

const LEVELS: Level[] = ["gentle", "easy", "normal", "hard"];
const CREWS = [1, 2, 4];

function Bars({ bars, chance, label }: Findings & { label: string }) {
  // Eight spawns' shares are small, so the longest bar sets the scale, in steps that seldom change.
  const areMany = bars.length > 3;
  const full = areMany ? Math.ceil(4 * Math.max(...bars.map(({ share }) => share), 0.25)) / 4 : 1;
  const [least, most] = (chance ?? [0, 0]).map((share) => Math.min(1, share / full));
  return (
    <ul
      class="tryout-bars well"
      aria-label={label}
      data-many={String(areMany)}
      data-chance={String(chance !== undefined)}
      style={{ "--least": least, "--most": most }}
    >
      {bars.map(({ mark, name, tone, share, note }) => (
        <li>
          <span class="tryout-pin centred" data-tone={tone} aria-hidden={name !== undefined}>
            {mark}
          </span>
          <span class="tryout-measure">
            {name && <span class="hint">{name}</span>}
            <span class="tryout-track">
              <span class="tryout-bar" data-tone={tone} style={{ "--share": share / full }} />
            </span>
          </span>
          <b>{percent(share)}</b>
          {note && <span class="unseen">{note}</span>}
        </li>
      ))}
    </ul>
  );
}

type RunProps = { setup: TryoutSetup; sheet: MapSheet; kind: MapKind; children: ComponentChildren };

function Run({ setup, sheet, kind, children }: RunProps) {
  const tryout = useTryout(setup);
  const { matches, wanted, state } = tryout.progress;
  const stage = useStage(kind === "stage" ? { text: setup.text } : undefined);
  const findings = findingsOf(matches, kind, stage);
  const hits = useMemo(() => matches.flatMap(({ hits }) => hits), [matches]);
  const [isRunning, isDone] = [state === "running", matches.length === wanted];
  const action = isRunning ? "stop" : state === "failed" ? "retry" : isDone ? "more" : "go-on";
  return (
    <>
      <figure class="tryout-map column">
        <Picture sheet={sheet} hits={hits} pins={findings.pins} label={t("tryout.picture")} />
        <figcaption class="tryout-legend row hint">
          {t(kind === "stage" ? "tryout.falls" : "tryout.fights")}
          <span>{t("tryout.few")}</span>
          <span class="tryout-ramp grow" style={{ backgroundImage: HEAT_GRADIENT }} />
          <span>{t("tryout.many")}</span>
        </figcaption>
      </figure>
      <div class="tryout-run row">
        <div
          class="tryout-progress well grow centred"
          role="progressbar"
          aria-label={t("tryout.progress")}
          aria-valuemax={wanted}
          aria-valuenow={matches.length}
          data-running={String(isRunning)}
          style={{ "--share": matches.length / wanted }}
        >
          <span class="outlined">{t("tryout.played", { played: matches.length, count: wanted })}</span>
        </div>
        <Button
          class={isRunning ? "red" : "green"}
          icon={isRunning ? "pause" : action === "more" ? "plus" : "play"}
          label={t(`tryout.${action}`, { count: MATCHES })}
          aria-disabled={matches.length >= MOST_MATCHES}
          onClick={() => (isRunning ? tryout.stop() : tryout.goOn())}
        />
      </div>
      <div class="tryout-findings column">
        <div class="tryout-verdict card" role="status" aria-busy={isRunning}>
          <Icon name={state === "failed" ? "offline" : "bot"} />
          <h3>
            {state === "failed"
              ? t("tryout.failed")
              : (findings.headline ?? t(isRunning ? "tryout.playing" : "tryout.too-few"))}
            {isRunning && findings.headline && <span class="tag">{t("tryout.so-far")}</span>}
          </h3>
          <p>{paragraphOf(findings.remarks)}</p>
        </div>
        {findings.bars.length > 0 && (
          <Bars {...findings} label={t(kind === "stage" ? "tryout.stars" : "tryout.wins")} />
        )}
        <p class="hint">{t(kind === "stage" ? "tryout.about-stage" : "tryout.about-chance")}</p>
        {children}
      </div>
    </>
  );
}

export function TryoutDialog({ text, onClose }: DialogProps & { text: string }) {
  const { sheet, kind } = reportOn(text);
  // On a stage, `normal` bots clear nearly anything.
  const [level, setLevel] = useState<Level>(kind === "stage" ? "easy" : "normal");
  const [crew, setCrew] = useState(1);
  if (!sheet || !kind) return null;
  const setup = { text, level, bots: kind === "stage" ? crew : SEATS };
  return (
    <Dialog class="tryout" title={t("tryout.title")} onClose={onClose}>
      <Run setup={setup} sheet={sheet} kind={kind}>
        <NamedChoice
          label={t("tryout.level")}
          options={LEVELS}
          value={level}
          show={levelName}
          onChoose={setLevel}
        />
        {kind === "stage" && (
          <NamedChoice
            label={t("tryout.crew")}
            options={CREWS}
            value={crew}
            show={String}
            onChoose={setCrew}
          />
        )}
      </Run>
    </Dialog>
  );
}
