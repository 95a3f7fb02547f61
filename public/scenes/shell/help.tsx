import type { ComponentChildren } from "preact";
import { Art } from "../../art/picture.tsx";
import { portraitUrl } from "../../figures/index.ts";
import { FUSE, rules, TICKS_PER_SECOND, TRAPPED } from "../../gen/catalogue.ts";
import { useStore } from "../../store/index.ts";
import { USUAL_RULES } from "../../store/settings.ts";
import { t } from "../../strings/index.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Lettering } from "../../ui/text.tsx";
import { KeyGuide } from "./keys.tsx";
import { Legend } from "./legend.tsx";

export function Help({ onClose }: { onClose: () => void }) {
  const drawn = useStore((state) => state.assets === "ready");
  const onPad = useStore((state) => state.device === "gamepad");
  const guided = useStore((state) => state.settings.guide);
  const { round } = rules[useStore((state) => state.room?.settings.rules ?? USUAL_RULES)].ruleset;
  const [fuse, trapped, minutes] = [FUSE, TRAPPED, round / 60].map((ticks) => ticks / TICKS_PER_SECOND);
  const card = (step: "lay" | "trap" | "win", picture: ComponentChildren) => (
    <li class="help-step well">
      <div class="help-picture">{picture}</div>
      <h3>
        <Lettering icy text={t(`help.${step}`)} />
      </h3>
      <p class="hint">{t(`help.${step}-text`, { fuse, trapped, minutes })}</p>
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
      <p class="hint">
        {t("help.own")} {guided && t("help.guide")} {onPad && t("help.gamepad")}
      </p>
    </Dialog>
  );
}
