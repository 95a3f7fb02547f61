import { NameCard } from "../../scenery/name-card.tsx";
import { lobby } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Dialog, type DialogProps } from "../../ui/index.ts";

export function Online({ onClose }: DialogProps) {
  const { players, online } = lobby;
  const unlisted = online - players.length;
  return (
    <Dialog class="online" title={t("lobby.online")} onClose={onClose}>
      <ul>
        {players.map(({ name, room, card }) => (
          <li>
            <NameCard name={name} card={card} note={t(room ? "lobby.in-room" : "lobby.here")} />
          </li>
        ))}
      </ul>
      {unlisted > 0 && <p class="hint">{t("lobby.more", { count: unlisted })}</p>}
    </Dialog>
  );
}
