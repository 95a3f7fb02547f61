import { closeOverMatch, sendEmote } from "../../app/index.ts";
import { BitmapIcon } from "../../art/bitmap-icon.tsx";
import type { Emote } from "../../gen/types.js";
import { EMOTES } from "../../store/emotes.ts";
import { t } from "../../strings/index.ts";

function send(emote: Emote) {
  sendEmote(emote);
  closeOverMatch();
}

export function Emotes() {
  return (
    <div class="emotes" role="group" aria-label={t("emote.list")}>
      {EMOTES.map((emote, index) => (
        <button
          type="button"
          aria-label={t(`emote.${emote}`)}
          title={`${t(`emote.${emote}`)} (${index + 1})`}
          data-effect="none"
          onClick={() => send(emote)}
        >
          <BitmapIcon art={`pieces/emote-${emote}`} />
        </button>
      ))}
    </div>
  );
}
