import { t } from "../../strings/index.ts";
import { Choice, Emblem, shades } from "../../ui/index.ts";

type Props = {
  sides: string[];
  side: number | undefined;
  /** The player has tried to go on without one. */
  isMissed?: boolean;
  onChoose: (side: number) => void;
};

/** The sides of a team cup, if it has any. */
export function SideChoice({ sides, side, isMissed, onChoose }: Props) {
  if (sides.length === 0) return null;
  const show = (one: number) => (
    <span class="row" style={shades(one)}>
      <Emblem colour={one} />
      <bdi translate={false}>{sides[one]}</bdi>
    </span>
  );
  return (
    <div class="side-choice column">
      <p role={isMissed && side === undefined ? "alert" : undefined}>{t("login.side")}</p>
      <Choice
        label={t("login.side")}
        options={[...sides.keys()]}
        value={side ?? -1}
        show={show}
        onChoose={onChoose}
      />
    </div>
  );
}
