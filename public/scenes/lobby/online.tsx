import { NameCard } from "../../scenery/name-card.tsx";
import { lobby } from "../../store/index.ts";
import { t } from "../../strings/index.ts";

export function Online() {
  const { players, online } = lobby;
  const unlisted = online - players.length;
  return (
    <div class="online deep well scrolls grow" role="group" tabindex={0} aria-label={t("lobby.online")}>
      <ul class="online-cards">
        {players.map(({ name, room, card }) => (
          <li>
            <NameCard name={name} card={card} note={t(room ? "lobby.in-room" : "lobby.here")} />
          </li>
        ))}
      </ul>
      {unlisted > 0 && <p class="hint">{t("lobby.more", { count: unlisted })}</p>}
    </div>
  );
}
