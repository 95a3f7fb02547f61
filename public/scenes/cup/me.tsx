// The player in the cup: their figure and place, entering, and choosing a character, a name and a side.

import { useState } from "preact/hooks";
import { enterCup, playAs } from "../../app/cup/index.ts";
import { changeSettings } from "../../app/index.ts";
import { cleaned } from "../../app/text.ts";
import { Art } from "../../art/picture.tsx";
import { portraitUrl } from "../../figures/index.ts";
import type { CupEntrant, CupView } from "../../gen/types.js";
import { checkName } from "../../gen/wasm/bubble_page.js";
import { colourOfEntrant, cup, isEntered, myEntry, roundsPlayed, stay } from "../../store/cup.ts";
import { user } from "../../store/index.ts";
import { Button, Dialog, type DialogProps, Field, Fitted, Heading, submitText } from "../../ui/index.ts";
import { t as career } from "../career/strings.ts";
import { ActionButton, TroubleLine, useAction } from "../club/action.tsx";
import { CharacterPicker } from "../room/character.tsx";
import { SideChoice } from "../shell/side-choice.tsx";
import { CoveredRefusal } from "./refusal.tsx";
import { t } from "./strings.ts";

const sideNames = () => cup.view?.sides.map(({ name }) => name) ?? [];

export function standing({ place, points, rounds }: CupEntrant) {
  const last = rounds.at(-1);
  return {
    place: t("cup.place", { place }),
    points: t("cup.points", { count: points }) + (last && cup.view?.phase !== "over" ? ` (+${last})` : ""),
  };
}

function headline({ phase, champion }: CupView, me: CupEntrant | null) {
  if (me && roundsPlayed(me) > 0) return me.id === champion ? t("me.champion") : standing(me).place;
  if (phase === "over") return t("end.over");
  if (isEntered()) return t(phase === "gathering" ? "gather.in" : "me.ready");
  return t(cup.you?.isOrganiser ? "me.organiser" : cup.you?.isRemoved ? "cup.lost" : "me.onlooker");
}

export function Me({ view }: { view: CupView }) {
  const me = myEntry();
  const isShown = me && (isEntered() || roundsPlayed(me) > 0);
  const side = me && me.side !== null && view.sides[me.side];
  const medal = stay.medals.at(-1);
  return (
    <div class="cup-me cup-festive">
      <div class="cup-figure">
        {isShown ? (
          <img src={portraitUrl(me.character, colourOfEntrant(me), "win")} alt="" />
        ) : (
          <Art art="cup/cup" />
        )}
        {medal && <Art art={`medals/${medal}`} class="cup-medal" alt={career(`medal.${medal}`)} />}
      </div>
      <div class="cup-words column" role="status">
        <Heading as="h2" class={isShown ? "cup-headline" : "cup-saying"} text={headline(view, me)} />
        {isShown && (
          <p class="cup-name">
            <Fitted text={side ? `${me.name} · ${side.name}` : me.name} />
          </p>
        )}
        {me && roundsPlayed(me) > 0 && (
          <p class="tag gold">{`${standing(me).points} · ${t("me.among", { count: cup.entrants.length })}`}</p>
        )}
      </div>
    </div>
  );
}

function JoinDialog({ onClose }: DialogProps) {
  const { trouble, run } = useAction();
  const join = async (side: number) => (await run(() => enterCup(side))) && onClose();
  return (
    <Dialog title={t("me.join")} onClose={onClose}>
      <SideChoice sides={sideNames()} side={undefined} onChoose={join} />
      <TroubleLine trouble={trouble} />
    </Dialog>
  );
}

/** In a team cup it asks for a side first. */
export function JoinButton({ class: classes }: { class: string }) {
  const [isAsking, setAsking] = useState(false);
  const me = myEntry();
  const label = t(cup.you?.isOrganiser ? "me.join-too" : me ? "me.join-again" : "me.join");
  async function join() {
    if (sideNames().length === 0 || (me && roundsPlayed(me) > 0)) return enterCup();
    setAsking(true);
    return null;
  }
  return (
    <>
      <ActionButton class={classes} icon="plus" label={label} action={join} />
      {isAsking && <JoinDialog onClose={() => setAsking(false)} />}
    </>
  );
}

export function CharacterDialog({ onClose }: DialogProps) {
  const me = myEntry();
  const [name, setName] = useState(user.settings.name);
  if (!me) return null;
  function finish() {
    const clean = cleaned(checkName, name, "name");
    if (clean === null) return;
    changeSettings({ name: clean });
    void enterCup();
    onClose();
  }
  return (
    <Dialog class="cup-character" title={t("me.title")} onClose={onClose}>
      <CharacterPicker pick={me.character} colour={colourOfEntrant(me)} onChoose={playAs} />
      {cup.view?.phase === "gathering" && (
        <SideChoice sides={sideNames()} side={me.side ?? undefined} onChoose={enterCup} />
      )}
      <form class="row" onSubmit={submitText(finish)}>
        <Field label={t("login.name")} value={name} onInput={(event) => setName(event.currentTarget.value)} />
        <Button type="submit" class="gold" icon="check" label={t("me.done")} />
      </form>
      <CoveredRefusal />
    </Dialog>
  );
}
