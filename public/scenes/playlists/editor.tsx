// Making a playlist: a name, and a mode and a map for each round.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { reportOn } from "../../app/index.ts";
import { choiceOf } from "../../app/plaza/card.ts";
import { cleaned } from "../../app/text.ts";
import { LONGEST_SERIES, modes, rules } from "../../gen/catalogue.ts";
import type { MapChoice, Mode, Playlist, PlazaMap, Round } from "../../gen/types.js";
import { checkRoomName } from "../../gen/wasm/bubble_page.js";
import { Button, CrossButton, Dialog, type DialogProps, Field } from "../../ui/index.ts";
import { PlazaPicker } from "../late.tsx";
import { offers } from "../room/maps.tsx";
import { ModeMark, nameOfMap } from "./rounds.tsx";
import { playlistName, t } from "./strings.ts";

const MODES = rules.party.modes;
const RANDOM: MapChoice = { kind: "random" };
const FIRST_ROUNDS = (["brawl", "team-brawl", "free-for-all"] as const).map((mode) => ({
  mode,
  map: RANDOM,
}));

const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

function mapsFor(mode: Mode, texts: string[]) {
  const own = texts
    .filter((text) => reportOn(text).kind === modes[mode].mapKind)
    .map((text): MapChoice => ({ kind: "custom", text }));
  return [...offers({ rules: "party", mode, map: RANDOM }).map(([map]) => map), ...own];
}

type SelectProps<T> = { label: string; options: T[]; value: T; show: (option: T) => string };

function Select<T>({
  label,
  options,
  value,
  show,
  onChoose,
}: SelectProps<T> & { onChoose: (option: T) => void }) {
  return (
    <select
      class="field"
      aria-label={label}
      value={options.findIndex((option) => isSame(option, value))}
      onChange={({ currentTarget }) => onChoose(options[currentTarget.selectedIndex])}
    >
      {options.map((option, index) => (
        <option value={index}>{show(option)}</option>
      ))}
    </select>
  );
}

type EditorProps = DialogProps & {
  playlist?: Playlist;
  /** The texts of further maps to choose from. */
  maps?: string[];
  onSave: (playlist: Playlist) => unknown;
  saveLabel?: string;
  /** Further buttons. `finished` gives the playlist, or null once it has said what is wrong with the name. */
  more?: (finished: () => Playlist | null) => ComponentChildren;
};

export function PlaylistEditor({ playlist, maps = [], onSave, saveLabel, more, onClose }: EditorProps) {
  const [name, setName] = useState(playlist ? playlistName(playlist) : "");
  const [rounds, setRounds] = useState<Round[]>(playlist?.rounds ?? FIRST_ROUNDS);
  const [isRefused, setRefused] = useState(false);
  const given = playlist?.rounds.flatMap(({ map }) => (map.kind === "custom" ? [map.text] : [])) ?? [];
  const [isPicking, setPicking] = useState(false);
  const [picked, setPicked] = useState<string[]>([]);
  const texts = [...new Set([...maps, ...given, ...picked])];
  /** It gets a round of its own, and every other round can then choose it too. */
  const addFromPlaza = (map: PlazaMap) => {
    const mode = [rounds[rounds.length - 1].mode, ...MODES].find((mode) => modes[mode].mapKind === map.kind);
    if (mode) setRounds([...rounds, { mode, map: choiceOf(map) }]);
    if (!map.isOurs) setPicked([...picked, map.text]);
    setPicking(false);
  };
  const finished = () => {
    const clean = cleaned(checkRoomName, name.trim() || t("playlist.unnamed"), "roomName");
    setRefused(!clean);
    return clean ? { name: clean, rounds } : null;
  };
  const save = () => {
    const playlist = finished();
    if (playlist) onSave(playlist);
  };
  const rows = rounds.map((round, index) => {
    const number = index + 1;
    const change = (mode: Mode, map: MapChoice) => {
      const offered = mapsFor(mode, texts);
      // No stage is drawn at random.
      const kept = [map, RANDOM].find((wanted) => offered.some((other) => isSame(other, wanted)));
      setRounds(rounds.map((old, at) => (at === index ? { mode, map: kept ?? offered[0] } : old)));
    };
    return (
      <li class="playlist-round row well">
        <b>{number}</b>
        <ModeMark mode={round.mode} />
        <Select
          label={t("playlist.mode", { number })}
          options={MODES}
          value={round.mode}
          show={(mode) => t(`mode.${mode}`)}
          onChoose={(mode) => change(mode, round.map)}
        />
        <Select
          label={t("playlist.map", { number })}
          options={mapsFor(round.mode, texts)}
          value={round.map}
          show={nameOfMap}
          onChoose={(map) => change(round.mode, map)}
        />
        <Button
          round
          class="small"
          icon="send"
          label={t("playlist.earlier", { number })}
          disabled={index === 0}
          onClick={() =>
            setRounds([...rounds.slice(0, index - 1), round, rounds[index - 1], ...rounds.slice(index + 1)])
          }
        />
        <CrossButton
          class="red small"
          label={t("playlist.drop", { number })}
          disabled={rounds.length === 1}
          onClick={() => setRounds(rounds.filter((_, other) => other !== index))}
        />
      </li>
    );
  });
  return (
    <Dialog class="playlist-editor" title={t("playlist.editor")} onClose={onClose}>
      <Field
        label={t("playlist.name")}
        placeholder={t("playlist.unnamed")}
        value={name}
        aria-invalid={isRefused}
        onInput={({ currentTarget }) => setName(currentTarget.value)}
      />
      {isRefused && (
        <p class="hint" role="alert">
          {t("error.text-too-long")}
        </p>
      )}
      <ol class="column">{rows}</ol>
      <div class="dialog-buttons">
        <Button
          class="green"
          icon="plus"
          label={`${t("playlist.add")} ${rounds.length}/${LONGEST_SERIES}`}
          disabled={rounds.length >= LONGEST_SERIES}
          onClick={() => setRounds([...rounds, rounds[rounds.length - 1]])}
        />
        <Button
          class="purple"
          icon="map"
          label={t("playlist.from-plaza")}
          aria-haspopup="dialog"
          disabled={rounds.length >= LONGEST_SERIES}
          onClick={() => setPicking(true)}
        />
        {more?.(finished)}
        <Button class="gold" icon="check" label={saveLabel ?? t("room.save")} onClick={save} />
      </div>
      {isPicking && <PlazaPicker onPick={addFromPlaza} onClose={() => setPicking(false)} />}
    </Dialog>
  );
}
