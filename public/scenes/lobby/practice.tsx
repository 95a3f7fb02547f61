// The ways to play without a server: each mode against bots, and the puzzles.

import { useState } from "preact/hooks";
import { changeSettings, playNextPuzzle, startPractice } from "../../app/index.ts";
import { Art } from "../../art/picture.tsx";
import { portraitArt } from "../../figures/index.ts";
import { PRACTICE_LEVELS, page, user } from "../../store/index.ts";
import { type Key, levelName, t } from "../../strings/index.ts";
import { currentLayout, Dialog, NamedChoice } from "../../ui/index.ts";

/** The monsters' drawings load late, so the styles bring the picture of the way that has no `art`. */
type Way = { name: Key; aim: Key; art: string[]; start: () => void };

const SURVIVAL: Way = {
  name: "objective.last-standing",
  aim: "aim.last-standing",
  art: ["pieces/bubble"],
  start: () => startPractice(),
};

const OTHERS: Way[] = [
  {
    name: "lobby.teams",
    aim: "aim.teams",
    art: [portraitArt("pirate"), portraitArt("baobao")],
    start: () => startPractice("three-on-three"),
  },
  { name: "objective.brawl", aim: "aim.brawl", art: ["pieces/crown"], start: () => startPractice("brawl") },
  {
    name: "objective.raid",
    aim: "aim.raid",
    art: ["pieces/red-base", "pieces/pearl"],
    start: () => startPractice("raid"),
  },
  { name: "objective.monsters", aim: "aim.monsters", art: [], start: () => startPractice("monsters") },
  { name: "lobby.puzzles", aim: "aim.puzzles", art: ["app/jigsaw"], start: playNextPuzzle },
];

const Face = ({ name, art }: Way) => (
  <>
    <span class="way-picture" data-way={name}>
      {art.map((one) => (
        <Art art={one} />
      ))}
    </span>
    <span>{t(name)}</span>
  </>
);

function WayButton({ way, isTold, onPress }: { way: Way; isTold?: boolean; onPress?: () => void }) {
  const press = () => {
    onPress?.();
    way.start();
  };
  return (
    <button type="button" class="way card" title={isTold ? undefined : t(way.aim)} onClick={press}>
      <Face {...way} />
      {isTold && <span class="hint">{t(way.aim)}</span>}
    </button>
  );
}

const Levels = () => (
  <NamedChoice
    label={t("lobby.level")}
    options={PRACTICE_LEVELS}
    show={levelName}
    value={user.settings.level}
    onChoose={(level) => changeSettings({ level })}
  />
);

/** A phone has room for the other ways' pictures, but their buttons and the level are in a dialog. */
export function Practice() {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  const wide = currentLayout() === "wide";
  return (
    <section class="lobby-practice" aria-busy={page.busy === "practice"}>
      <h2>{t("lobby.bots")}</h2>
      <WayButton way={{ ...SURVIVAL, name: "lobby.practice" }} />
      {wide ? (
        <>
          {OTHERS.map((way) => (
            <WayButton way={way} />
          ))}
          <Levels />
        </>
      ) : (
        <button type="button" class="lobby-more card" aria-haspopup="dialog" onClick={() => setOpen(true)}>
          <span class="unseen">{t("lobby.bots")}</span>
          {OTHERS.map((way) => (
            <span class="way">
              <Face {...way} />
            </span>
          ))}
        </button>
      )}
      {isOpen && (
        <Dialog class="ways" title={t("lobby.bots")} onClose={close}>
          <Levels />
          {[SURVIVAL, ...OTHERS].map((way) => (
            <WayButton way={way} isTold onPress={close} />
          ))}
        </Dialog>
      )}
    </section>
  );
}
