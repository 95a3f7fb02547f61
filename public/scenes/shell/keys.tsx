// The controls, as they are on the device in hand and with the keys that are bound now.

import { BitmapIcon } from "../../art/bitmap-icon.tsx";
import type { Press } from "../../gen/types.js";
import { keyLabel } from "../../input/index.ts";
import { type Control, page, user } from "../../store/index.ts";
import { t } from "../../strings/index.ts";

const MOVES: Control[] = ["up", "left", "down", "right"];
const ACTIONS = ["move", "bubble", "item"] as const;
const PAD_BUTTONS = { bubble: ["A"], item: ["B", "X"] };

export const keyName = (code: string) => (code === "Space" ? t("key.space") : keyLabel(code));

const keycap = (name: string) => <kbd class="keycap">{name}</kbd>;

const touchKey = (press: Press) => (
  <span class="keycap touch-key" data-press={press} role="img" aria-label={t(`touch.${press}`)}>
    <BitmapIcon art={press === "item" ? "pieces/item-needle" : "pieces/bubble"} />
  </span>
);

/** What does this; if `brief`, only the first way. */
function Keys({ action, brief }: { action: (typeof ACTIONS)[number]; brief: boolean }) {
  const { keys } = user.settings;
  const bound = (control: Control) => keys[control].map(keyName);
  const sets = () =>
    keys.up
      .map((_, slot) => MOVES.map((move) => bound(move)[slot]))
      .filter((set) => set.every(Boolean))
      .map((set) => (brief ? set.map(keycap) : <span class="key-cross">{set.map(keycap)}</span>));
  const ways = {
    keyboard: () => (action === "move" ? sets() : bound(action).map(keycap)),
    gamepad: () => (action === "move" ? [t("key.stick"), t("key.d-pad")] : PAD_BUTTONS[action]).map(keycap),
    touch: () => [action === "move" ? keycap(t("key.stick")) : touchKey(action)],
  };
  return <span class="keycaps">{ways[page.device]().slice(0, brief ? 1 : undefined)}</span>;
}

/** A sentence with the controls in place of its `{move}`, `{bubble}` and `{item}`. */
export function WithKeys({ text }: { text: string }) {
  const parts = text.split(/(\{\w+\})/).map((part) => {
    const action = ACTIONS.find((each) => part === `{${each}}`);
    return action ? <Keys action={action} brief /> : part;
  });
  return <span>{parts}</span>;
}

export function KeyGuide({ brief = false }: { brief?: boolean }) {
  return (
    <dl class={`key-guide ${brief ? "brief" : "well"}`}>
      {ACTIONS.map((action) => (
        <div>
          <dt>{t(action === "move" ? "help.move" : `control.${action}`)}</dt>
          <dd>
            <Keys action={action} brief={brief} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
