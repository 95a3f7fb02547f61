import { t } from "../../strings/index.ts";
import { Icon } from "../../ui/index.ts";

/**
 * Opens the big screen in a tab of its own, which can be dragged to a projector. It is a link, so that it can be
 * copied too. It stays on this origin, where the browser may be a club's member.
 * @param props `link` invites to the room, the club or the cup
 */
export function ScreenButton({ link, round = false }: { link: string; round?: boolean }) {
  const label = t("room.screen");
  return (
    <a
      class={`button purple ${round ? "round" : ""}`}
      href={`/${link.slice(link.indexOf("?"))}&screen`}
      target="_blank"
      rel="noopener"
      aria-label={label}
      title={label}
    >
      <Icon name="screen" />
      {!round && <span>{label}</span>}
    </a>
  );
}
