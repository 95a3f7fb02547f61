// For whoever watches a match: a face for each player, which at first guesses the winner and later cheers.

import { cheer, guessWinner } from "../../app/index.ts";
import { modes } from "../../gen/catalogue.ts";
import { type MatchState, visit } from "../../store/index.ts";
import { entrantName } from "../../strings/index.ts";
import { Face, Icon, Sentence } from "../../ui/index.ts";
import { t } from "./strings.ts";

export function Bench({ match: { roster, mode, takesGuesses } }: { match: MatchState }) {
  const guesses = visit.room?.guesses ?? [];
  const [, mine] = guesses.find(([member]) => member === visit.me) ?? [];
  const backed = roster.find(({ seat }) => seat === mine);
  const name = backed ? entrantName(backed) : "";
  // Against the game, everyone wins or nobody does.
  const isGuessing = takesGuesses && modes[mode].teams > 1;
  const prompt = isGuessing ? (backed ? "guessed" : "guess") : backed ? "backing" : "cheer";
  const faces = roster
    .slice()
    .sort((one, other) => one.team - other.team)
    .map((entrant) => {
      const { seat, colour, character } = entrant;
      const label = t(isGuessing ? "bench.guess-for" : "bench.cheer-for", { name: entrantName(entrant) });
      const count = guesses.filter(([, guessed]) => guessed === seat).length;
      return (
        <button
          key={seat}
          type="button"
          title={label}
          aria-pressed={isGuessing ? seat === mine : undefined}
          data-backed={String(seat === mine)}
          onClick={({ detail }) => (isGuessing ? guessWinner(seat) : detail !== 2 && cheer(seat))}
        >
          <span class="unseen">{label}</span>
          <Face colour={colour} character={character} />
          <span class="bench-seat badge" aria-hidden="true">
            {seat + 1}
          </span>
          {count > 0 && (
            <span class="tag gold" aria-hidden="true">
              <Icon name="eye" />
              {count}
            </span>
          )}
        </button>
      );
    });
  return (
    <div class="bench well" data-guessing={String(isGuessing)}>
      <p role="status">
        <Sentence text={t(`bench.${prompt}`, { name })} names={[name]} />
      </p>
      <div class="bench-faces">{faces}</div>
    </div>
  );
}
