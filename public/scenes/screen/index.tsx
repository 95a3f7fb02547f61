// The big screen: a room, a club or a cup, shown to a hall. It has no player, and needs nobody to look after it.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { followSoundSwitch } from "../../app/screen/sound.ts";
import { subjectOfTheAddress } from "../../app/screen/subject.ts";
import { ClubScreen } from "./club.tsx";
import { Controls } from "./controls.tsx";
import { CupScreen } from "./cup.tsx";
import { DeadLink } from "./message.tsx";
import { RoomScreen } from "./room.tsx";
import { t } from "./strings.ts";

const SCREENS = { room: RoomScreen, club: ClubScreen, cup: CupScreen };

export function BigScreen() {
  const subject = useMemo(subjectOfTheAddress, []);
  useLayoutEffect(() => {
    document.body.setAttribute("data-scene", "screen");
    return followSoundSwitch();
  }, []);
  const Shown = subject && SCREENS[subject.kind];
  return (
    <main class="screen cover">
      {Shown ? <Shown code={subject.code} /> : <DeadLink why={t("screen.no-code")} />}
      <Controls />
    </main>
  );
}
