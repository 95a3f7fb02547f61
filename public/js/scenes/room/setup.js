// What the host decides about the next match. The others see it, and cannot change it.

/** @import { MapChoice, Mode, RoomView } from "../../../gen/types.js" */

import { html, useState } from "../../../gen/vendor/ui.js";
import { configure, isHost, sheetOf, shippedMaps, useStore } from "../../state/index.js";
import { mapName, t } from "../../strings/index.js";
import { Button } from "../../ui/button.js";
import { NamedChoice } from "../../ui/choice.js";
import { Dialog } from "../../ui/dialog.js";
import { Icon } from "../../ui/icon.js";
import { SEATS } from "../../ui/player.js";
import { Fitted } from "../../ui/text.js";
import { Thumbnail } from "../../ui/thumbnail.js";
import { OwnMapDialog } from "../late.js";
import { LEVELS, levelName } from "../shell/levels.js";

/** @type {Mode[]} */
const MODES = ["free-for-all", "three-on-three", "pairs"];

/** Other props go to the button. @param {{map: MapChoice, changeable?: boolean}} props */
function MapCard({ map, changeable = false, ...attributes }) {
  const sheet = sheetOf(map);
  return html`
    <button type="button" class="map-card" ...${attributes}>
      <${Thumbnail} sheet=${sheet} />
      <${Fitted} text=${mapName(sheet)} />
      ${map.kind === "custom" && html`<span class="map-card-custom tag gold">${t("map.custom")}</span>`}
      ${changeable && html`<span class="map-card-change button round gold small"><${Icon} name="map" /></span>`}
    </button>
  `;
}

/** @param {{current: MapChoice, onClose: () => void}} props */
function MapDialog({ current, onClose }) {
  const [own, setOwn] = useState(false);
  if (own) return html`<${OwnMapDialog} onClose=${onClose} />`;
  /** @type {MapChoice[]} */
  const maps = [
    ...shippedMaps().map(({ id }) => /** @type {MapChoice} */ ({ kind: "shipped", id })),
    { kind: "random" },
    ...(current.kind === "custom" ? [current] : []),
  ];
  const choose = (/** @type {MapChoice} */ map) => {
    configure({ map });
    onClose();
  };
  const cards = maps.map(
    (map) => html`
      <${MapCard} map=${map} aria-pressed=${JSON.stringify(map) === JSON.stringify(current)} onClick=${() => choose(map)} />
    `,
  );
  return html`
    <${Dialog} class="map-dialog" title=${t("map.choose")} onClose=${onClose}>
      <div class="map-cards">${cards}</div>
      <div class="dialog-buttons">
        <${Button} class="purple" icon="pencil" label=${t("map.own")} onClick=${() => setOwn(true)} />
      </div>
    <//>
  `;
}

/** @param {{room: RoomView}} props */
export function Setup({ room: { settings } }) {
  const hosting = useStore(isHost);
  const [choosing, setChoosing] = useState(false);
  /** @param {"mode" | "level" | "bots"} setting @param {unknown[]} options @param {Function} show */
  const choice = (setting, options, show) => html`
    <${NamedChoice} label=${t(`room.${setting}`)} options=${options} show=${show} value=${settings[setting]}
      disabled=${!hosting} onChoose=${(/** @type {unknown} */ value) => configure({ [setting]: value })} />
  `;
  return html`
    <div class="setup">
      <${MapCard} map=${settings.map} changeable=${hosting} disabled=${!hosting} aria-haspopup="dialog"
        aria-label="${t("map.choose")}: ${mapName(sheetOf(settings.map))}" onClick=${() => setChoosing(true)} />
      ${choice("mode", MODES, (/** @type {Mode} */ mode) => t(`mode.${mode}`))}
      ${choice("bots", SEATS, String)}
      ${choice("level", LEVELS, levelName)}
      ${choosing && hosting && html`<${MapDialog} current=${settings.map} onClose=${() => setChoosing(false)} />`}
    </div>
  `;
}
