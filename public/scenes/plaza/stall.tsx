// One map of the plaza, as a market stall: an awning, its picture, and a counter that says whose it is.

import { reportOn } from "../../app/index.ts";
import type { PlazaMaker, PlazaMap } from "../../gen/types.js";
import { hash } from "../../scenery/hash.ts";
import { currentLanguage, inMyLanguage } from "../../strings/index.ts";
import { Fitted, Icon, Thumbnail } from "../../ui/index.ts";
import { useSeen } from "../sharing/shelf.tsx";
import { t } from "./strings.ts";

const AWNINGS = ["#f5503f", "#2f9bf5", "#35b84a", "#ff8a2a", "#9552eb", "#12aebc", "#f55f9b"];
const PICTURE_PX = 170;

export const nameOf = ({ name, englishName }: PlazaMap) => inMyLanguage([name, englishName]);

export const makerName = ({ name }: Pick<PlazaMaker, "name">) => name || t("game.name");

/** A map keeps its colour wherever it is shown. */
export const Awning = ({ of }: { of: string }) => (
  <span class="awning" style={{ "--cloth": AWNINGS[hash(of) % AWNINGS.length] }} />
);

export const Heart = ({ label }: { label?: string }) => (
  <svg class="icon heart" viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
    <path d="M12 20C-3 11 6.5 0 12 7.5 17.5 0 27 11 12 20Z" />
  </svg>
);

/** Such as 12K. */
export const countText = (count: number) => count.toLocaleString(currentLanguage(), { notation: "compact" });

/** What sets a map apart. */
export const Marks = ({ map }: { map: PlazaMap }) => (
  <>
    {map.isFeatured && (
      <span class="tag gold">
        <Icon name="crown" />
        {t("plaza.featured")}
      </span>
    )}
    {map.isOurs && <span class="tag green">{t("plaza.ours")}</span>}
  </>
);

type StallProps = { map: PlazaMap; onOpen: () => void };

/** An item of a `ul.stalls`. Its picture is drawn once it comes into view. */
export function Stall({ map, onOpen }: StallProps) {
  const { element, seen } = useSeen();
  return (
    <li ref={element}>
      <button type="button" class="stall" data-map={map.id} onClick={onOpen}>
        <Awning of={map.name} />
        <span class="stall-window">
          {seen && <Thumbnail sheet={reportOn(map.text).sheet} width={PICTURE_PX} />}
        </span>
        <span class="stall-counter">
          <span class="thing-plate">
            <Fitted text={nameOf(map)} />
          </span>
          <span class="stall-facts row">
            <bdi translate={false}>{makerName(map.maker)}</bdi>
            <span class="row" data-liked={map.isLiked}>
              <Icon name="play" label={t("plaza.played")} />
              {countText(map.plays)}
              <Heart label={t("plaza.like")} />
              {countText(map.likes)}
            </span>
          </span>
        </span>
        <span class="stall-marks row">
          <Marks map={map} />
          {map.kind !== "plain" && <span class="tag">{t(`plaza.kind-${map.kind}`)}</span>}
        </span>
      </button>
    </li>
  );
}
