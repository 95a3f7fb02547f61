// What the host decides about the next match. The others see it, and cannot change it.

import { configure } from "../../app/index.ts";
import { rules, rulesIds } from "../../gen/catalogue.ts";
import type { RoomView, Settings } from "../../gen/types.js";
import { isHost, LEVELS } from "../../store/index.ts";
import { levelName, t } from "../../strings/index.ts";
import { NamedChoice, numbers } from "../../ui/index.ts";
import { RoomMap } from "./maps.tsx";
import { Modes } from "./modes.tsx";
import { Presets } from "./options.tsx";

export function Setup({ room: { settings, seats } }: { room: RoomView }) {
  const hosting = isHost();
  const choice = <Name extends "rules" | "level" | "bots">(
    setting: Name,
    options: readonly Settings[Name][],
    show: (option: Settings[Name]) => string,
    value = settings[setting],
  ) => (
    <NamedChoice
      label={t(`room.${setting}`)}
      options={options}
      show={show}
      value={value}
      disabled={!hosting}
      onChoose={(value) => configure({ [setting]: value })}
    />
  );
  return (
    <div class="setup">
      <RoomMap settings={settings} hosting={hosting} />
      {choice("rules", rulesIds, (id) => t(`rules.${id}`))}
      {choice("level", LEVELS, levelName)}
      <Modes settings={settings} />
      {choice("bots", numbers(seats), String, Math.min(settings.bots, seats - 1))}
      {rules[settings.rules].hasOptions && <Presets settings={settings} />}
    </div>
  );
}
