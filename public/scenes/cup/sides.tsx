import type { SideView } from "../../gen/types.js";
import { Fitted, Icon, shades } from "../../ui/index.ts";
import { t } from "./strings.ts";

export const placeOfSide = (sides: SideView[], { points }: SideView) =>
  1 + sides.filter((other) => other.points > points).length;

/** A team cup's sides, with their points once there are any. It is sized in em. */
export function SideTotals({ sides }: { sides: SideView[] }) {
  if (sides.length === 0) return null;
  const hasPoints = sides.some(({ points }) => points > 0);
  return (
    <ul class="cup-sides">
      {sides.map((side, colour) => (
        <li style={shades(colour)}>
          <Fitted text={side.name} />
          {hasPoints && (
            <b class="row">
              {placeOfSide(sides, side) === 1 && <Icon name="crown" />}
              {t("cup.points", { count: side.points })}
            </b>
          )}
          <small>{t("cup.people", { count: side.entrants })}</small>
        </li>
      ))}
    </ul>
  );
}
