import { reactive } from "./reactive.ts";

/** Where the link that opened the page leads. */
export type Invite =
  | { kind: "unknown" }
  | { kind: "open" | "closed"; code: string }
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
