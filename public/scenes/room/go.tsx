import { setReady, startMatch } from "../../app/index.ts";
import { allReady, isHost, myMember, useStore } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Button } from "../../ui/button.tsx";
import { Lettering } from "../../ui/text.tsx";

/** The big button: the host starts, the others get ready, and a watcher is told why there is none. */
export function Go() {
  const me = useStore(myMember);
  const hosting = useStore(isHost);
  const everyone = useStore(allReady);
  const watching = useStore((state) => state.watching);
  const alone = useStore((state) => state.room?.members.length === 1 && !state.practice);
  if (!me) return null;
  if (me.seat === null) {
    return (
      <div class="room-go watching panel">
        <p class="heading">
          <Lettering icy text={t("watching.title")} />
        </p>
        <p class="hint">{t(`watching.${watching ?? "full"}`)}</p>
      </div>
    );
  }
  const button = hosting ? (
    <Button
      class="gold big"
      icon="play"
      label={t("room.start")}
      aria-disabled={!everyone}
      onClick={() => startMatch()}
    />
  ) : (
    <Button
      class={`big ${me.ready ? "" : "green"}`}
      icon={me.ready ? "cross" : "check"}
      label={t(me.ready ? "room.unready" : "room.ready")}
      onClick={() => setReady(!me.ready)}
    />
  );
  const forHost = alone ? "room.alone" : everyone ? "room.all-ready" : "room.wait-ready";
  const forGuest = me.ready ? "room.wait-host" : "room.wait-you";
  return (
    <div class="room-go">
      {button}
      <p class="hint" role="status">
        {t(hosting ? forHost : forGuest)}
      </p>
    </div>
  );
}
