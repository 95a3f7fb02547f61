import type { Emote } from "../gen/types.js";

/** In the order of their keys, 1 to 6. */
export const EMOTES: readonly Emote[] = ["laugh", "love", "shock", "cry", "fume", "tease"];
