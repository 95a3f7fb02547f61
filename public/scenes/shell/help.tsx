import type { ComponentChildren } from "preact";
import { Art } from "../../art/picture.tsx";
import { portraitUrl } from "../../figures/index.ts";
import { FUSE, GHOST_REST, rules, TICKS_PER_SECOND, TRAPPED } from "../../gen/catalogue.ts";
import { page, USUAL_RULES, user, visit } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Dialog, Heading } from "../../ui/index.ts";
import { KeyGuide } from "./keys.tsx";
import { Legend } from "./legend.tsx";

export function Help({ onClose }: { onClose: () => void }) {
  const { loaded: drawn, device } = page;
  const settings = visit.room?.settings;
  const { ruleset, hasOptions } = rules[settings?.rules ?? USUAL_RULES];
  const asTheyAre = { ...ruleset, minutes: ruleset.round / TICKS_PER_SECOND / 60 };
  const { minutes, tide, ghosts } = settings && hasOptions ? settings.options : asTheyAre;
  const [fuse, trapped, seconds] = [FUSE, TRAPPED, GHOST_REST].map((ticks) => ticks / TICKS_PER_SECOND);
  const notes = [
    t("help.own"),
    user.settings.guide && t("help.guide"),
    ghosts && t("help.ghosts", { seconds }),
    device === "keyboard" && t("help.emotes"),
    device === "gamepad" && t("help.gamepad"),
  ];
  const card = (step: "lay" | "trap" | "win", picture: ComponentChildren) => (
    <li class="help-step well">
      <div class="help-picture">{picture}</div>
      <Heading as="h3" icy text={t(`help.${step}`)} />
      <p class="hint">
        {t(step === "win" && tide ? "help.win-tide" : `help.${step}-text`, { fuse, trapped, minutes })}
      </p>
    </li>
  );
  const picture = (url: string) => <img src={url} alt="" />;
  return (
    <Dialog class="help" title={t("help.title")} onClose={onClose}>
      <ol class="help-steps">
        {card("lay", [
          drawn && picture(portraitUrl("baobao", 0)),
          <Art art="pieces/own-bubble" class="help-bubble" />,
        ])}
        {card("trap", [
          drawn && picture(portraitUrl("pirate", 2, "trapped")),
          <Art art="pieces/sphere" class="help-sphere" />,
        ])}
        {card("win", drawn && picture(portraitUrl("baobao", 1, "win")))}
      </ol>
      <KeyGuide />
      {drawn && <Legend />}
      <p class="hint">{notes.filter(Boolean).join(" ")}</p>
    </Dialog>
  );
}
