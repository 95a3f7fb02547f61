// One match in this page, from its start to its record: the board and its loop, the roster, the result and leaving.
// Everyone gets to see its result, whether they were away, have reloaded, or are already in the next match.

import { giveWayTo } from "../../audio/index.ts";
import { Board, loadBoardArt } from "../../board/index.ts";
import { GUESS_TICKS } from "../../gen/catalogue.ts";
import type {
  Entrant,
  FinishedMatch,
  MatchResult,
  RoomView,
  SeatConnection,
  ServerMessage,
} from "../../gen/types.js";
import { judge } from "../../play/index.ts";
import { heldSeat, holdSeat } from "../../storage/seat.ts";
import {
  importAfresh,
  isCutaway,
  isOut,
  isSeries,
  MatchState,
  type ResultState,
  reactive,
  until,
  update,
  visit,
  watch,
} from "../../store/index.ts";
import { loadWithRetry } from "../assets.ts";
import { today } from "../calendar.ts";
import { notify } from "../notices.ts";
import { settleLeftMatches } from "../shelves.ts";
import { mayFollow } from "./camera.ts";
import { runFrames, type Views } from "./frames.ts";
import { Recorder } from "./recorder.ts";
import { keepStars } from "./stars.ts";

/** Long enough to see the last pop. */
const LINGER_MS = 1500;
const RESULT_SECONDS = 12;
/** The break is short, and the cup's page has the places and the next table to show in it. */
const HEAT_RESULT_SECONDS = 5;
/** A result that gives way to the next match sooner than this has not been read. */
const READING_SECONDS = 4;
const ADVICE_MS = 8000;
/** A guess has to reach the room in time. */
const GUESS_TRAVEL_TICKS = 15;

/** What a match needs of its visit. */
type Owner = Views & { returnFromResult: () => void; leave: () => void };

const seatIn = (roster: Entrant[], id: number | null) =>
  roster.find(({ member }) => member !== null && member === id)?.seat ?? null;

export class MatchController {
  readonly number;
  /** As it was chosen. By the result, a playlist has moved the room on to its next. */
  readonly map = visit.room?.settings.map;
  /** The match is over, and its result is yet to show. */
  isResultComing = false;
  #owner;
  #recorder;
  /** A try at a challenge is on time if it began on the challenge's day. */
  #day = today();
  /** None if this page knows the match only by its result. */
  #state: MatchState | null = null;
  #result: ResultState | null = null;
  #board: Board | null = null;
  #timer = 0;
  /** The last tick at which a guess is offered. */
  #lastGuess = 0;
  /** A poor connection is told of once a match. */
  #mayAdvise = true;
  #closed = new AbortController();

  constructor(number: number, owner: Owner) {
    this.number = number;
    this.#owner = owner;
    this.#recorder = new Recorder(number);
    // A browser may crash, so the record is also made ready at each turn that nothing can undo.
    // That takes a few frames' time, which the kill cam should not lose.
    const { signal } = this.#closed;
    const isSettled = () =>
      visit.match?.number === number && !visit.match.killCam && (isOut() || visit.questProgress.met);
    signal.addEventListener(
      "abort",
      watch(isSettled, (settled) => settled && this.#prepareForLeaving()),
    );
    // A page that is going must begin no transaction, so the next one stores what it has noted.
    // There may be no next one on this device, so the server gets a row that no return to the match can take back.
    const note = async (endsTheMatch: boolean) => {
      const isFinal = endsTheMatch || isOut() || visit.questProgress.met;
      await this.#noteLeaving();
      if (isFinal) this.#recorder.handIn();
    };
    document.addEventListener("visibilitychange", () => document.hidden && note(false), { signal });
    window.addEventListener("pagehide", () => note(visit.practice), { signal });
  }

  /** Takes a `match` or a `tick`. The first `match` starts it, and a later one may bring a new roster. */
  heard(message: ServerMessage & { type: "match" | "tick" }, text: string) {
    if (this.#result) return;
    this.#recorder.add(message, text);
    if (message.type !== "match") {
      if (this.#state?.takesGuesses && message.t > this.#lastGuess) this.#state.takesGuesses = false;
      return;
    }
    this.#lastGuess = message.world.startsAt + GUESS_TICKS - GUESS_TRAVEL_TICKS;
    const { roster } = message;
    const seat = seatIn(roster, visit.me);
    // Whoever returns by a reload may have been told already.
    if (!this.#state && seat !== null && message.world.tick > 0) this.#mayAdvise = false;
    this.#state ??= reactive(new MatchState(message));
    update(this.#state, { roster, seat, takesGuesses: message.world.tick <= this.#lastGuess });
    this.#board?.setRoster(roster);
    visit.match = this.#state;
  }

  showConnections(connections: SeatConnection[]) {
    const state = this.#state;
    if (!state || visit.practice) return;
    state.connections = connections;
    const here = [state.seat, ...visit.sofa.map(({ member }) => seatIn(state.roster, member))];
    const isPoor = connections.some(({ seat, quality }) => quality === "poor" && here.includes(seat));
    if (!isPoor || !this.#mayAdvise) return;
    this.#mayAdvise = false;
    state.advising = true;
    setTimeout(() => update(state, { advising: false }), ADVICE_MS);
  }

  /** Draws the match on a canvas, as large as fits the canvas's parent, until the signal. */
  drawOn(canvas: HTMLCanvasElement, label: (entrant: Entrant) => string, signal: AbortSignal) {
    const state = this.#state;
    if (!state) return;
    const { theme } = state.map;
    const untilWhole = loadWithRetry("art", () => loadBoardArt(theme, state.mode), signal).then(() => {
      if (signal.aborted) return;
      this.#board = new Board(canvas, { theme, roster: state.roster, label });
      this.#board.allowCamera(mayFollow());
      this.#board.fillParent(signal);
      void this.#board.warmUp(state.mode);
      return runFrames(this.#board, state, this.#owner, signal);
    });
    giveWayTo(untilWhole);
  }

  /** Judges and records the match, and shows its result unless that has been seen. The room may tell it several times. */
  finish(
    { number, mode, outcome, roster, scores, points, benchPoints, decision, stage }: MatchResult,
    guesses: RoomView["guesses"],
  ) {
    if (this.#result) return;
    const seat = seatIn(roster, visit.me);
    const beside = visit.sofa.flatMap(({ member }) => seatIn(roster, member) ?? []);
    const finished: FinishedMatch = { mode, outcome, roster, scores, seat, beside, daily: this.#daily };
    const { room } = visit;
    const judged = judge({ ...finished, decision });
    const isRight = ([member, guessed]: number[]) =>
      seatIn(roster, member) === null && judged.winners.some(({ seat }) => seat === guessed);
    const result = reactive<ResultState>({
      ...judged,
      points: room && (room.club || room.cup || isSeries(room.settings)) ? points : undefined,
      benchPoints,
      stage,
      guessers: guesses
        .filter(isRight)
        .flatMap(([member]) => room?.members.find(({ id }) => id === member)?.name ?? []),
      number,
      gain: seat === null ? null : keepStars(stage, visit.stage !== null),
      secondsLeft: visit.stage ? null : room?.cup ? HEAT_RESULT_SECONDS : RESULT_SECONDS,
      file: null,
      counted: null,
    });
    this.#result = result;
    visit.lastResult = result;
    this.#recorder.save(finished, result).catch(console.warn);
    if (this.#state && seat !== null) this.#countPlay();
    if (number <= (heldSeat(visit.room?.code ?? null)?.seen ?? 0)) return;
    this.isResultComing = true;
    if (this.#state) {
      this.#state.isOver = true;
      this.#timer = setTimeout(() => this.#show(result), LINGER_MS);
    } else if (visit.room?.state !== "playing") {
      // If the next match is on, its `match` follows at once, and this result gives way to it.
      void this.#show(result);
    }
  }

  /** The browser's Back, and a gamepad's. */
  goBack() {
    if (isCutaway()) this.skipCutaway();
    else if (!this.isResultComing) this.askToLeave();
  }

  skipCutaway() {
    const state = this.#state;
    if (!state?.slowMotion) return state && update(state, { killCam: null });
    state.slowMotion = false;
    if (this.#result) void this.#show(this.#result);
  }

  /** Leaves, after asking if the match is running. */
  askToLeave() {
    if (!this.#state || visit.room?.state !== "playing") return this.#owner.leave();
    void this.#prepareForLeaving();
    this.#state.dialog = "leave";
  }

  /** The room has given it up, and it will have no result. */
  abandon() {
    this.#recorder.abandon();
  }

  /** The next match has begun. A result that it cuts short is told in a line, which leads to the whole table. */
  giveWay() {
    const secondsLeft = visit.result?.secondsLeft ?? 0;
    if (this.isResultComing || secondsLeft > RESULT_SECONDS - READING_SECONDS) notify("last-result");
    this.close();
  }

  /** The player has moved on. A replay and a record that are being written are finished all the same. */
  close() {
    const seat = heldSeat(visit.room?.code ?? null);
    if (seat && this.#result) holdSeat({ ...seat, seen: Math.max(seat.seen, this.number) });
    this.isResultComing = false;
    clearTimeout(this.#timer);
    if (!this.#closed.signal.aborted) void this.#prepareForLeaving();
    this.#closed.abort();
    this.#recorder.stop();
    update(visit, { match: null, result: null });
  }

  get #daily() {
    const { challenge, questProgress } = visit;
    return challenge
      ? { day: challenge.day, ...questProgress, onTime: challenge.day === this.#day }
      : undefined;
  }

  /** One of the game's own maps counts only if it was played from the plaza, so most matches cost no request. */
  #countPlay() {
    const { map } = this;
    if (map && (map.kind === "custom" ? !visit.challenge : visit.playtest === "plaza"))
      importAfresh(() => import("../publish/plays.ts")).then(({ countPlay }) => countPlay(map), console.warn);
  }

  async #prepareForLeaving() {
    await this.#noteLeaving();
    settleLeftMatches();
  }

  async #noteLeaving() {
    const state = this.#state;
    if (state) state.ifLeft = await this.#recorder.noteLeaving(this.#daily);
  }

  async #show(result: ResultState) {
    if (isCutaway()) await until(() => !isCutaway());
    if (!this.isResultComing) return;
    this.isResultComing = false;
    visit.result = result;
    this.#timer = setInterval(() => {
      if (result.secondsLeft === 1) this.#owner.returnFromResult();
      else if (result.secondsLeft) result.secondsLeft--;
    }, 1000);
  }
}
