import type { ClubBadge, CupSummary } from "../gen/types.js";
import { reactive } from "./reactive.ts";

/** Where the link that opened the page leads. */
export type Invite =
  | { kind: "unknown"; place: "room" | "club" | "cup" }
  | { kind: "open" | "closed"; code: string }
  /** `code` may be a whole link. There is no `badge` if the server has not answered in time. */
  | { kind: "club"; code: string; badge?: ClubBadge }
  /** The same goes for its `summary`. */
  | { kind: "cup"; code: string; summary?: CupSummary }
  | { kind: "lost"; trouble: "club-not-found" | "cup-not-found" }
  /** It holds no code. */
  | { kind: "broken"; character?: string }
  /** It led nowhere, and the player wants a new room. */
  | { kind: "new" };

class LoginState {
  /** The player has got past the name field. */
  named = false;
  invite: Invite | null = null;
}

export const login = reactive(new LoginState());
