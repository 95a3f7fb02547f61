// The cups and the matches that the club still has, the latest first.

import { useState } from "preact/hooks";
import { askClub, openReplay } from "../../app/index.ts";
import type { ClubMatch, ClubView } from "../../gen/types.js";
import { fromBase64 } from "../../storage/packing.ts";
import { currentScene, type Trouble } from "../../store/index.ts";
import { t as common, currentLanguage, entrantName, inMyLanguage } from "../../strings/index.ts";
import { Button, Face, Fitted, Heading, useAbortable } from "../../ui/index.ts";
import { CupCard } from "../cup/card.tsx";
import { ActionButton, TroubleLine, useAction } from "./action.tsx";
import { Empty, type PageProps, periodName } from "./parts.tsx";
import { isKeeper, tell } from "./state.ts";
import { t } from "./strings.ts";
import { colourOfPerson, nameOf, Place } from "./table.tsx";

async function watchReplay(code: string, id: string): Promise<Trouble | null> {
  const { value, trouble } = await askClub(code, { type: "replay", id });
  if (!value) return trouble;
  // A member has sent it, and the club has not looked into it. The viewer says what is wrong with a bad one.
  const bytes = await Promise.resolve(value.reply.file)
    .then(fromBase64)
    .catch(() => "");
  if (currentScene() === "club") openReplay(new File([bytes], "club.bubblereplay"));
  return null;
}

function Match({
  view,
  match,
  onStruck,
}: {
  view: ClubView;
  match: ClubMatch;
  onStruck: (match: ClubMatch) => void;
}) {
  const { id, isStruck, hasReplay, bench, map } = match;
  const time = new Date(match.endedAt).toLocaleTimeString(currentLanguage(), { timeStyle: "short" });
  async function strike() {
    const trouble = await tell({ type: "strike", id, isStruck: !isStruck });
    if (!trouble) onStruck({ ...match, isStruck: !isStruck, hasReplay: false });
    return trouble;
  }
  return (
    <article class="club-match club-row" data-struck={String(isStruck)}>
      <header class="row">
        <span class={`tag ${isStruck ? "red" : ""}`}>
          {isStruck ? t("struck") : common(`mode.${match.mode}`)}
        </span>
        <p class="hint grow">
          <bdi>{inMyLanguage(map)}</bdi> · {time}
        </p>
        {hasReplay && (
          <ActionButton
            class="small gold"
            icon="play"
            label={t("replay")}
            action={() => watchReplay(view.badge.code, id)}
          />
        )}
        {isKeeper(view) && (
          <ActionButton
            class="small dark"
            label={t(isStruck ? "unstrike" : "strike")}
            question={isStruck ? undefined : t("strike.ask")}
            action={strike}
          />
        )}
      </header>
      <ol>
        {match.players
          .slice()
          .sort((a, b) => a.place - b.place)
          .map((player) => (
            <li class={`club-who ${player.person === view.me ? "mine" : ""}`}>
              <Place place={player.place} />
              <Face character={player.character} colour={colourOfPerson(player.person ?? player.name)} />
              <Fitted text={nameOf({ name: entrantName(player) })} />
              {player.person && <b>+{player.points}</b>}
            </li>
          ))}
      </ol>
      {bench.length > 0 && (
        <p class="hint">{t("matches.bench", { count: bench.length, points: match.benchPoints })}</p>
      )}
    </article>
  );
}

export function Matches({ view }: PageProps) {
  const [list, setList] = useState<{ matches: ClubMatch[]; hasMore: boolean } | null>(null);
  const { trouble, isBusy, run } = useAction();
  const matches = list?.matches ?? [];
  /** New matches push the others on, so pages may overlap. */
  const load = (from: number) =>
    run(async () => {
      const { value, trouble } = await askClub(view.badge.code, { type: "history", from });
      if (!value) return trouble;
      setList((list) => {
        const all = [...(list?.matches ?? []), ...value.reply.matches];
        const byId = new Map(all.map((match) => [match.id, match]));
        const { hasMore } = from === 0 && list?.matches.length ? list : value.reply;
        return { matches: [...byId.values()].sort((a, b) => b.endedAt - a.endedAt), hasMore };
      });
      return null;
    });
  useAbortable(() => load(0), [view.matches]);
  const replace = (changed: ClubMatch) =>
    setList(
      (list) =>
        list && {
          ...list,
          matches: list.matches.map((match) => (match.id === changed.id ? changed : match)),
        },
    );
  if (list && matches.length === 0 && view.cups.length === 0)
    return <Empty title={t("empty.tonight")} hint={t("empty.matches-hint")} />;
  return (
    <>
      {view.cups.map((cup) => (
        <CupCard key={cup.code} cup={cup} />
      ))}
      {[...new Set(matches.map(({ evening }) => evening))].map((evening) => (
        <section key={evening} class="club-evening">
          <Heading as="h2" class="heading" icy text={periodName(evening)} />
          {matches
            .filter((match) => match.evening === evening)
            .map((match) => (
              <Match key={match.id} view={view} match={match} onStruck={replace} />
            ))}
        </section>
      ))}
      <TroubleLine trouble={trouble} />
      {!list && !trouble && <span class="spinner" />}
      {(list?.hasMore || trouble) && (
        <Button
          label={trouble ? common("retry") : t("matches.more")}
          aria-busy={isBusy}
          onClick={() => load(matches.length)}
        />
      )}
    </>
  );
}
