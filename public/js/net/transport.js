// The way to a room or the lobby: a socket, or the room itself running in this page.
// This folder moves messages. It must not know about the store, the scenes or what a message means.

/** @import { ClientMessage } from "../../gen/types.js" */
/** @import { Link, Trouble } from "../state/state.js" */

/**
 * @typedef {object} Transport
 * @property {(text: string) => void} send dropped unless the way is open
 * @property {(pageTime: number) => number} clock the match's time at this `performance.now()`
 * @property {(expected: boolean) => void} expectTicks whether a moment's silence is already suspect
 * @property {() => void} retry now, rather than after the back-off
 * @property {() => void} close for good; the listener hears no more
 */

/**
 * A transport calls these later, never from its constructor or from `send`.
 * @template Message
 * @typedef {object} Listener
 * @property {() => ClientMessage} greet the first message of each connection
 * @property {(message: Message, text: string) => void} heard
 * @property {(link: Link) => void} changed
 * @property {(trouble: Trouble) => void} ended for a reason that trying again cannot mend
 */

export {};
