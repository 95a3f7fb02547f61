// For whoever watches a match: a face for each player, which at first guesses the winner and later cheers.

import { cheer, guessWinner } from "../../app/index.ts";
import { isGuessing, type MatchState, visit } from "../../store/index.ts";
import { entrantName } from "../../strings/index.ts";
import { Face, Fitted, Icon, Sentence } from "../../ui/index.ts";
import { memberName, WithKeys } from "../shell/keys.tsx";
import { t } from "./strings.ts";

export function Bench({ match }: { match: MatchState }) {
  const { roster } = match;
  const guesses = visit.room?.guesses ?? [];
  const [, mine] = guesses.find(([member]) => member === visit.me) ?? [];
  const backed = roster.find(({ seat }) => seat === mine);
  const name = backed ? entrantName(backed) : "";
  const mayGuess = isGuessing(match);
  const prompt = mayGuess ? (backed ? "guessed" : "guess") : backed ? "backing" : "cheer";
  const faces = roster
    .slice()
    .sort((one, other) => one.team - other.team)
    .map((entrant) => {
      const { seat, colour, character } = entrant;
      const label = t(mayGuess ? "bench.guess-for" : "bench.cheer-for", { name: entrantName(entrant) });
      const count = guesses.filter(([, guessed]) => guessed === seat).length;
      return (
        <button
          key={seat}
          type="button"
          title={label}
          aria-pressed={mayGuess ? seat === mine : undefined}
          data-backed={String(seat === mine)}
          onClick={({ detail }) => (mayGuess ? guessWinner(seat) : detail !== 2 && cheer(seat))}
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
    <div class="bench well" data-guessing={String(mayGuess)}>
      <p role="status">
        <Sentence text={t(`bench.${prompt}`, { name })} names={[name]} />
      </p>
      <div class="bench-faces">{faces}</div>
    </div>
  );
}

/** A guest on the sofa has no pointer, so their own keys go through the players. */
export function GuestBench({ match, guest }: { match: MatchState; guest: (typeof visit.sofa)[number] }) {
  const backed = match.roster.find(({ seat }) => seat === guest.backed);
  const mayGuess = isGuessing(match);
  return (
    <div class="bench bench-guest row well" role="status" data-guessing={String(mayGuess)}>
      <Fitted text={memberName(guest.member)} />
      <WithKeys text={t(mayGuess ? "bench.keys-guess" : "bench.keys-cheer")} source={guest.source} />
      {backed && (
        <span class="bench-backed" role="img" aria-label={entrantName(backed)}>
          <Face colour={backed.colour} character={backed.character} />
        </span>
      )}
    </div>
  );
}
