import { setMuted } from "../../app/index.ts";
import { isMuted, isOwner, visit } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Button, Dialog } from "../../ui/index.ts";
import { Switches } from "../late.tsx";

/** Everyone else in the room, each with a switch. */
export function Muting({ onClose }: { onClose: () => void }) {
  const { room, me } = visit;
  const others = room?.members.filter(({ id }) => id !== me) ?? [];
  return (
    <Dialog title={t("muting.title")} onClose={onClose}>
      {room && isOwner() && !visit.practice && <Switches settings={room.settings} />}
      <p class="dialog-text">{t(others.length > 0 ? "muting.text" : "muting.nobody")}</p>
      <ul class="muting">
        {others.map((member) => {
          const { id, name } = member;
          const isOn = isMuted(member);
          return (
            <li key={id} class="row">
              <bdi class="grow" translate={false}>
                {name}
              </bdi>
              <Button
                class={isOn ? "small red" : "small"}
                icon={isOn ? "hush" : "speech"}
                label={t(isOn ? "muting.on" : "muting.off")}
                aria-label={t("muting.of", { name })}
                aria-pressed={isOn}
                onClick={({ detail }) => detail < 2 && setMuted(member, !isOn)}
              />
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
