// The Map Plaza: its square, a maker's maps, and a map's card. It shows the last spot of `page.plaza`.
// It must not know what makes a map playable, or who may see one.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { backInPlaza, openEditor, openPlaza } from "../../app/index.ts";
import { type Browsing, browsingAt } from "../../app/plaza/browsing.ts";
import { cardAt } from "../../app/plaza/card.ts";
import type { PlazaMap } from "../../gen/types.js";
import { login, type PlazaSpot, page } from "../../store/index.ts";
import { Button, DialogButton, Fitted } from "../../ui/index.ts";
import { MyMaps } from "../publish/mine.tsx";
import { CornerButtons } from "../shell/buttons.tsx";
import { Filters, Kinds, Stalls } from "./browser.tsx";
import { CarriedCard } from "./carried-card.tsx";
import { ListedCard } from "./listed-card.tsx";
import { makerName } from "./stall.tsx";
import { t } from "./strings.ts";
import { Town } from "./town.tsx";

/** The stalls under their signboard. Back from a map's card, they are where they were left. */
function Market({ browsing, children }: { browsing: Browsing; children: ComponentChildren }) {
  const board = useRef<HTMLDivElement>(null);
  const ground = () => board.current?.closest(".plaza-ground");
  useLayoutEffect(() => {
    const { left } = browsing;
    if (!left) return;
    ground()?.scrollTo(0, left.scrollTop);
    ground()?.querySelector<HTMLElement>(`[data-map="${left.id}"]`)?.focus({ preventScroll: true });
  }, []);
  const open = (map: PlazaMap) => {
    browsing.left = { scrollTop: ground()?.scrollTop ?? 0, id: map.id };
    openPlaza({ kind: "map", id: map.id, map });
  };
  const make = login.named && (
    <Button class="gold" icon="brush" label={t("plaza.make")} onClick={() => openEditor()} />
  );
  return (
    <>
      <div ref={board} class="plaza-board frame">
        {children}
      </div>
      <Stalls browsing={browsing} onOpen={open} whenNone={make} />
    </>
  );
}

function Sight({ spot }: { spot: PlazaSpot }) {
  if (spot.kind === "carried") return <CarriedCard link={spot.id} />;
  if (spot.kind === "map") return <ListedCard card={cardAt(spot)} />;
  const browsing = browsingAt(spot);
  return (
    <Market browsing={browsing}>
      {spot.kind === "maker" ? (
        <div class="plaza-filters">
          <h1 class="plaza-maker thing-plate">
            <Fitted text={t("plaza.makers-maps", { name: makerName(spot) })} names={[spot.name]} />
          </h1>
          <Kinds browsing={browsing} />
        </div>
      ) : (
        <Filters browsing={browsing}>
          <Kinds browsing={browsing} />
        </Filters>
      )}
    </Market>
  );
}

export function Plaza() {
  const spot = page.plaza.at(-1);
  if (!spot) return null;
  return (
    <main class="plaza cover">
      <header class="plaza-bar row">
        <Button round class="red" icon="back" label={t("plaza.back")} onClick={backInPlaza} />
        {login.named && spot.kind === "square" && (
          <DialogButton class="purple plaza-mine" icon="map" label={t("plaza.mine")} dialog={MyMaps} />
        )}
        <CornerButtons help={false} />
      </header>
      <div key={`${spot.kind} ${spot.id}`} class="plaza-ground cover scrolls">
        <div class="paving">
          <Town isTitle={spot.kind === "square"} />
          <Sight spot={spot} />
        </div>
      </div>
    </main>
  );
}
