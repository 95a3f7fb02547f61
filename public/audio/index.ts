// All the game's sound. Tunes (assets/music) and effects are synthesized once, in the
// synth's worker, into buffers; playing them then needs no timers and next to no CPU.
// This folder must not know about scenes, the store or the network, and it stores nothing.

import { AudioManager } from "./manager.ts";

export { giveWayTo } from "./buffers.ts";

export const audio = new AudioManager();
