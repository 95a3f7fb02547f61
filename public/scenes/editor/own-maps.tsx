// The part of a host's map dialog that has the maps the game does not ship.

import { keepMap, sheetOf } from "../../app/index.ts";
import type { MapChoice } from "../../gen/types.js";
import { unsignedMap } from "../../gen/wasm/bubble_page.js";
import { listMaps } from "../../storage/map-shelf.ts";
import { Refusal } from "../../storage/packing.ts";
import type { Handover } from "../../store/index.ts";
import { Button } from "../../ui/index.ts";
import { useAttempt, useDrop } from "../sharing/files.tsx";
import { Refused } from "../sharing/refused.tsx";
import { useShelf } from "../sharing/use-shelf.ts";
import { checked } from "./checker.ts";
import { Imports, withMap } from "./imports.tsx";
import { MapShelf, MapThing } from "./map-shelf.tsx";
import { faultText, textOf } from "./map-text.ts";
import { t } from "./strings.ts";

export function OwnMaps({ current, onChoose }: { current: MapChoice; onChoose: (map: MapChoice) => void }) {
  const { things, trouble } = useShelf(listMaps);
  const { refusal, attempt, forget } = useAttempt();
  /** The room checks the map too, but could not say what is wrong with it. */
  const play = async (text: string) => {
    const [fault] = (await checked(text)).faults;
    if (fault) throw new Refusal(t("refused.unplayable", { fault: faultText(fault) }));
    onChoose({ kind: "custom", text });
  };
  const open = (arrival: Handover) => attempt(() => withMap(arrival, (file) => play(textOf(file))));
  useDrop(open);
  const inPlay = current.kind === "custom" ? sheetOf(current) : null;
  const textInPlay = current.kind === "custom" ? current.text : null;
  const unsignedInPlay = textInPlay && unsignedMap(textInPlay);
  const isInPlay = (text: string) => unsignedInPlay !== null && unsignedMap(text) === unsignedInPlay;
  const isLoose = textInPlay && things?.every(({ text }) => !isInPlay(text));
  return (
    <>
      <MapShelf
        maps={things ?? []}
        count={things?.length ?? null}
        trouble={trouble}
        whenEmpty={t("maps.none-in-room")}
        show={({ id, text, ...map }) => (
          <MapThing key={id} {...map} chosen={isInPlay(text)} onOpen={() => attempt(() => play(text))} />
        )}
      />
      <Imports onArrival={open}>
        {inPlay && isLoose && (
          <Button
            class="gold"
            icon="star"
            label={t("keep.map")}
            onClick={() => keepMap(textInPlay, inPlay)}
          />
        )}
      </Imports>
      <Refused title={t("refused.map")} refusal={refusal} onClose={forget} />
    </>
  );
}
