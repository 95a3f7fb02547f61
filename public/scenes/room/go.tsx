import { setReady, startMatch } from "../../app/index.ts";
import type { RoomView } from "../../gen/types.js";
import { isHost, myMember, useStore } from "../../store/index.ts";
import { listOf, t } from "../../strings/index.ts";
import { Button } from "../../ui/button.tsx";
import { Lettering } from "../../ui/text.tsx";
import { LastResultButton, ResumeReplayButton } from "../shell/look-back.tsx";
import { refusalText } from "../shell/refusals.ts";

function hostsHint(room: RoomView, practice: boolean) {
  if (room.cannotStart) return refusalText(room.cannotStart, room);
  const away = room.members.filter(({ seat, away }) => seat !== null && away).map(({ name }) => name);
  if (away.length > 0) return t("room.some-away", { names: listOf(away) });
  return t(room.members.length === 1 && !practice ? "room.alone" : "room.all-ready");
}

/** The big button: the host starts, the others get ready, and a watcher is told why there is none. */
export function Go() {
  const me = useStore(myMember);
  const hosting = useStore(isHost);
  const room = useStore((state) => state.room);
  const practice = useStore((state) => state.practice);
  const watching = useStore((state) => state.watching);
  if (!me || !room) return null;
  if (me.seat === null) {
    return (
      <div class="room-go watching panel">
        <div class="row">
          <ResumeReplayButton />
          <LastResultButton />
          <p class="heading">
            <Lettering icy text={t("watching.title")} />
          </p>
        </div>
        <p class="hint">{t(`watching.${watching ?? "full"}`)}</p>
      </div>
    );
  }
  const button = hosting ? (
    <Button
      class="gold big"
      icon="play"
      label={t("room.start")}
      aria-disabled={room.cannotStart !== null}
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
  const forGuest = t(me.ready ? "room.wait-host" : "room.wait-you");
  return (
    <div class="room-go">
      <div class="room-go-keys">
        <ResumeReplayButton />
        <LastResultButton />
        {button}
      </div>
      <p class="hint" role="status">
        {hosting ? hostsHint(room, practice) : forGuest}
      </p>
    </div>
  );
}
