// A client of your own, using only docs/protocol.md. It needs Node 22 or newer, and no packages.
//
//   node examples/client.js CODE [SERVER] [NAME]
//
// It joins the room and plays one match, badly: it lays a bubble, walks out of its reach, and waits.

const [code, server = "http://localhost:3001", name = "Robot"] = process.argv.slice(2);
if (!code) {
  console.error("Usage: node examples/client.js CODE [SERVER] [NAME]");
  process.exit(2);
}

const WIDTH = 15;
const HEIGHT = 13;
const CELL = 200;
const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** @typedef {{direction: string, x: number, y: number}} Step a direction, and the cell it leads to */

let you = -1;
let seq = 0;
/** Our player, which the updates keep current; none while we only watch. @type {any} */
let me;
/** @type {string[]} */
let blocks = [];
/** What is left of the walk to shelter. @type {Step[]} */
let path = [];
/** The tick at which to lay the next bubble. */
let layAt = 0;

const socket = new WebSocket(new URL(`/api/rooms/${encodeURIComponent(code)}/socket`, server));
const heartbeat = setInterval(() => socket.send("ping"), 20_000);

/** @param {object} message */
const send = (message) => socket.send(JSON.stringify(message));

/** Tick 0 is always late, so the input acts on the next tick. @param {string} [press] */
const walkOn = (press) =>
  send({ type: "input", seq: ++seq, tick: 0, hold: path[0]?.direction ?? null, press });

/** The shortest walk from a cell to one in neither its row nor its column. @param {number} x0 @param {number} y0 */
function wayToShelter(x0, y0) {
  const queue = [{ x: x0, y: y0, walk: /** @type {Step[]} */ ([]) }];
  for (const from of queue) {
    if (from.x !== x0 && from.y !== y0) return from.walk;
    for (const [direction, [dx, dy]] of Object.entries(STEPS)) {
      const [x, y] = [from.x + dx, from.y + dy];
      const isOpen = x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT && ".,".includes(blocks[y * WIDTH + x]);
      const isNew = queue.every((seen) => seen.x !== x || seen.y !== y);
      if (isOpen && isNew) queue.push({ x, y, walk: [...from.walk, { direction, x, y }] });
    }
  }
  return [];
}

/** @param {number} tick */
function play(tick) {
  const [x, y] = [Math.floor(me.at[0] / CELL), Math.floor(me.at[1] / CELL)];
  if (tick >= layAt) {
    path = wayToShelter(x, y);
    // Long enough for the bubble to burst and its water to go.
    layAt = tick + 100;
    walkOn("bubble");
  } else if (path[0]?.x === x && path[0].y === y) {
    path.shift();
    walkOn();
  }
}

/** What to do with each type of message. Other types are ignored. @type {Record<string, (message: any) => void>} */
const handlers = {
  welcome(welcome) {
    you = welcome.you;
    console.log(`Joined as ${name}. Waiting for the host to start.`);
  },
  match({ roster, world }) {
    const seat = roster.find((/** @type {any} */ entrant) => entrant.member === you)?.seat;
    me = world.players.find((/** @type {any} */ player) => player.seat === seat);
    blocks = [...world.board.blocks];
    layAt = world.startsAt + 1;
  },
  tick({ t: tick, m: moves = [], c: changedBlocks = [] }) {
    if (tick % 30 === 0) send({ type: "ack", tick });
    if (!me) return;
    for (const [seat, dx, dy] of moves) if (seat === me.seat) me.at = [me.at[0] + dx, me.at[1] + dy];
    for (const [x, y, block] of changedBlocks) blocks[y * WIDTH + x] = block;
    play(tick);
  },
  result({ outcome }) {
    if (!me) return;
    console.log(outcome.kind === "draw" ? "A draw." : outcome.team === me.team ? "Won!" : "Lost.");
    send({ type: "leave" });
  },
  error: ({ code }) => console.error(`Refused: ${code}`),
};

socket.onopen = () => send({ type: "hello", version: 1, name });
socket.onmessage = ({ data }) => {
  if (data === "pong") return;
  const message = JSON.parse(data);
  handlers[message.type]?.(message);
};
socket.onerror = () => console.error(`Could not reach room ${code} at ${server}.`);
socket.onclose = ({ code }) => {
  clearInterval(heartbeat);
  process.exitCode = code === 1000 ? 0 : 1;
};
