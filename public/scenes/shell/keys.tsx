import { keyLabel } from "../../input/index.ts";
import { useStore } from "../../store/index.ts";
import type { Control } from "../../store/settings.ts";
import { t } from "../../strings/index.ts";

const MOVES: Control[] = ["up", "left", "down", "right"];

export const keyName = (code: string) => (code === "Space" ? t("key.space") : keyLabel(code));

const keycap = (code: string) => <kbd class="keycap">{keyName(code)}</kbd>;

/** The keys as they are bound now; if `brief`, only the first for each control. */
export function KeyGuide({ brief = false }: { brief?: boolean }) {
  const keys = useStore((state) => state.settings.keys);
  const shown = brief ? 1 : undefined;
  const moves = keys.up
    .slice(0, shown)
    .map((_, slot) => MOVES.map((move) => keys[move][slot]))
    .filter((set) => set.every(Boolean))
    .map((set) => (brief ? set.map(keycap) : <span class="key-cross">{set.map(keycap)}</span>));
  return (
    <dl class={`key-guide ${brief ? "brief" : "well"}`}>
      <div>
        <dt>{t("help.move")}</dt>
        <dd class="keycaps">{moves}</dd>
      </div>
      <div>
        <dt>{t("control.bubble")}</dt>
        <dd class="keycaps">{keys.bubble.slice(0, shown).map(keycap)}</dd>
      </div>
      <div>
        <dt>{t("control.item")}</dt>
        <dd class="keycaps">{keys.item.slice(0, shown).map(keycap)}</dd>
      </div>
    </dl>
  );
}
