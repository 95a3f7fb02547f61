import { sheetOf } from "../../app/index.ts";
import { Art } from "../../art/picture.tsx";
import { modes } from "../../gen/catalogue.ts";
import type { MapChoice, Mode, RoomView, Round } from "../../gen/types.js";
import { choiceName } from "../../strings/index.ts";
import { pictureOf } from "../room/modes.tsx";
import { t } from "./strings.ts";

export const nameOfMap = (map: MapChoice) => choiceName(map, sheetOf(map));

export const roundName = ({ mode, map }: Round) => `${t(`mode.${mode}`)} · ${nameOfMap(map)}`;

/** Counted from 0. A playlist that is over starts again. */
export const nextRound = ({ standings }: RoomView) => (standings?.over === false ? standings.played : 0);

/** What is played for, on the colours of two teams if it is played in teams. */
export const ModeMark = ({ mode }: { mode: Mode }) => (
  <span class="mode-mark" data-teams={String(modes[mode].teamSize > 1)}>
    <Art art={pictureOf(mode)} />
  </span>
);

/** A mark for each round, and with `named` its mode and map too. */
export function Rounds({ rounds, next, named }: { rounds: Round[]; next?: number; named?: boolean }) {
  const marks = rounds.map((round, index) => (
    <span
      class="round-mark"
      title={roundName(round)}
      aria-current={index === next ? "step" : undefined}
      data-played={String(index < (next ?? 0))}
    >
      <ModeMark mode={round.mode} />
      {named && <bdi>{roundName(round)}</bdi>}
      {named && index === next && <span class="tag gold">{t("playlist.next-up")}</span>}
    </span>
  ));
  return <span class={`rounds ${named ? "named" : ""}`}>{marks}</span>;
}
