// What is kept about a player, where, for how long, and how to delete it. docs/players/README.md says the same.

import { KEPT_DAYS, KEPT_DAYS_WITH_A_CARD } from "../../gen/catalogue.ts";
import { KEPT_REPLAY_BYTES } from "../../store/index.ts";
import { Dialog, type DialogProps, Heading, Icon } from "../../ui/index.ts";
import { t } from "./strings.ts";

const TOPICS = [
  ["who", "lock"],
  ["what", "chest"],
  ["not", "hush"],
  ["long", "flag"],
  ["seen", "eye"],
  ["delete", "trash"],
] as const;

const FIGURES = { size: KEPT_REPLAY_BYTES / 1e6, days: KEPT_DAYS, cardDays: KEPT_DAYS_WITH_A_CARD };

export function Privacy({ onClose }: DialogProps) {
  const topics = TOPICS.map(([topic, icon]) => (
    <li class="well">
      <div class="row">
        <Icon name={icon} />
        <Heading as="h3" icy text={t(`privacy.${topic}`)} />
      </div>
      <p class="hint">{t(`privacy.${topic}-text`, FIGURES)}</p>
    </li>
  ));
  return (
    <Dialog class="privacy" title={t("privacy.title")} onClose={onClose}>
      <ul>{topics}</ul>
    </Dialog>
  );
}
