import type { ComponentChildren } from "preact";
import { Art } from "../../art/picture.tsx";
import { portraitUrl } from "../../figures/index.ts";
import { useStore } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Lettering } from "../../ui/text.tsx";
import { KeyGuide } from "./keys.tsx";
import { Legend } from "./legend.tsx";

export function Help({ onClose }: { onClose: () => void }) {
  const drawn = useStore((state) => state.assets === "ready");
  const card = (step: "lay" | "trap" | "win", picture: ComponentChildren) => (
    <li class="help-step well">
      <div class="help-picture">{picture}</div>
      <h3>
        <Lettering icy text={t(`help.${step}`)} />
      </h3>
      <p class="hint">{t(`help.${step}-text`)}</p>
    </li>
  );
  const picture = (url: string) => <img src={url} alt="" />;
  return (
    <Dialog class="help" title={t("help.title")} onClose={onClose}>
      <ol class="help-steps">
        {card("lay", [
          drawn && picture(portraitUrl("baobao", 0)),
          <Art art="pieces/bubble" class="help-bubble" />,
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
        {t("help.touch")}
        <br />
        {t("help.gamepad")}
      </p>
    </Dialog>
  );
}
