// A club, as the big screen follows it. A club has no socket, so the screen asks: often while something may begin, and seldom once all have gone home.

import type { ClubBadge, CupSummary, TableRow } from "../../gen/types.js";
import { reactive, type Trouble, update } from "../../store/index.ts";
import { askClub } from "../clubs.ts";

/** Between two looks, each of which costs the host four requests. */
const LOOK_MS = { eager: 3000, usual: 15_000, idle: 60_000 };
/** For how long after the last news it looks eagerly, and then as usual. */
const EAGER_FOR_MS = { withRoom: 7000, without: 120_000 };
const IDLE_AFTER_MS = 1_800_000;

class ClubFeedState {
  badge: ClubBadge | null = null;
  tonight: TableRow[] = [];
  cup: CupSummary | null = null;
  /** The code of its room, while that is open. */
  room: string | null = null;
  /** Why the last look failed. */
  trouble: Trouble | null = null;
}

export class ClubFeed {
  readonly state = reactive(new ClubFeedState());
  #link;
  #newsAt = 0;
  #known = "";
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Counts the looks, so that only the latest is heeded. */
  #looks = 0;

  constructor(link: string) {
    this.#link = link;
    this.expectNews();
  }

  /** Looks now, and again soon, as when a match has ended. */
  expectNews() {
    this.#newsAt = performance.now();
    void this.#look();
  }

  close() {
    clearTimeout(this.#timer);
    this.#looks++;
  }

  async #look() {
    clearTimeout(this.#timer);
    const number = ++this.#looks;
    const { value, trouble = null } = await askClub(this.#link, { type: "screen" });
    if (number !== this.#looks) return;
    this.state.trouble = trouble;
    if (value) {
      const { badge, tonight, cup } = value.reply;
      const news = { badge, tonight, cup, room: value.room?.code ?? null };
      const known = JSON.stringify(news);
      if (known !== this.#known) {
        [this.#known, this.#newsAt] = [known, performance.now()];
        update(this.state, news);
      }
    }
    this.#timer = setTimeout(() => this.#look(), this.#wait());
  }

  #wait() {
    const { room, cup } = this.state;
    const quietFor = performance.now() - this.#newsAt;
    if (cup && cup.phase !== "over") return LOOK_MS.usual;
    if (quietFor < EAGER_FOR_MS[room ? "withRoom" : "without"]) return LOOK_MS.eager;
    return quietFor < IDLE_AFTER_MS ? LOOK_MS.usual : LOOK_MS.idle;
  }
}
