// A client of your own for protocol 2, using only the manual. It needs Node 22 or newer, and no packages.
//
//   node examples/client.js CODE [SERVER] [NAME]
//   node examples/client.js CUP_LINK [NAME]
//
// It joins the room as a random character, waits for its turn, and plays one match: it keeps a copy of the
// world, lays a bubble wherever it could get away from one, and walks out of the reach of every bubble.
// Given a cup's link, it enters the cup, plays at each table that it is sent to, and says where it came.

const [wanted, ...rest] = process.argv.slice(2);
if (!wanted) {
  console.error(
    "Usage: node examples/client.js CODE [SERVER] [NAME]\n   or: node examples/client.js CUP_LINK [NAME]",
  );
  process.exit(2);
}
const cupCode = URL.parse(wanted)?.searchParams.get("cup");
const [server = "http://localhost:3001", name = "Robot"] = cupCode ? [wanted, ...rest] : rest;
/** A cup knows its entrants by their keys, and so do its rooms. */
const hello = { type: "hello", version: 2, name, character: "random", browser: crypto.randomUUID() };

const CELL = 200;
const WAYS = Object.entries({ up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] });

/** @typedef {{cell: number[], power: number}} Threat a bubble, or its water */

let you = -1;
let placeInQueue = 0;
/** The last `match` message's world, which the updates keep current. @type {any} */
let world;
/** Our player in it; none while we wait for a turn. @type {any} */
let me;
/** By the bubble's id. `until` is set once it has burst. @type {Map<number, Threat & {until?: number}>} */
const threats = new Map();
let seq = 0;
/** @type {string | null} */
let held = null;

/** Sends to the room that we are in. @type {(message: object) => void} */
let send;

/** @typedef {Record<string, (message: any) => void>} Handlers what to do with each type of message. Other types are ignored. */

/** Opens the socket of a room or of a cup, and says hello. @param {string} kind @param {string} code @param {Handlers} handlers */
function connect(kind, code, handlers) {
  const socket = new WebSocket(new URL(`/api/${kind}s/${encodeURIComponent(code)}/socket`, server));
  const heartbeat = setInterval(() => socket.send("ping"), 20_000);
  const tell = (/** @type {object} */ message) => socket.send(JSON.stringify(message));
  socket.onopen = () => tell(hello);
  socket.onmessage = ({ data }) => {
    if (data === "pong") return;
    const message = JSON.parse(data);
    if (message.type === "error") console.error(`Refused: ${message.code}`);
    handlers[message.type]?.(message);
  };
  // Once this client has had enough, it does not matter how the connection ends.
  let isDone = false;
  socket.onerror = () => isDone || console.error(`Could not reach ${kind} ${code} at ${server}.`);
  socket.onclose = ({ code }) => {
    clearInterval(heartbeat);
    if (code !== 1000 && !isDone) process.exitCode = 1;
  };
  const close = () => {
    isDone = true;
    socket.close(1000);
  };
  return { tell, close };
}

/** @param {number[]} point */
const cellOf = (point) => point.map((units) => Math.floor(units / CELL));

/** Obstacles aside, which errs on the safe side. @param {Threat} threat @param {number[]} cell */
const reaches = ({ cell: [x0, y0], power }, [x, y]) =>
  (x === x0 || y === y0) && Math.abs(x - x0) + Math.abs(y - y0) <= power;

/** The directions of the shortest walk out of the reach of `dangers`, if there is one. @param {Threat[]} dangers */
function wayOut(dangers) {
  const { width, height, blocks } = world.board;
  const queue = [{ cell: cellOf(me.at), walk: /** @type {string[]} */ ([]) }];
  const closed = new Set([queue[0], ...dangers].map(({ cell }) => String(cell)));
  for (const { cell, walk } of queue) {
    if (!dangers.some((danger) => reaches(danger, cell))) return walk;
    for (const [direction, [dx, dy]] of WAYS) {
      const [x, y] = [cell[0] + dx, cell[1] + dy];
      const isOpen = x >= 0 && x < width && y >= 0 && y < height && ".,".includes(blocks[y * width + x]);
      if (isOpen && !closed.has(String([x, y]))) queue.push({ cell: [x, y], walk: [...walk, direction] });
      closed.add(String([x, y]));
    }
  }
}

/** Applies the parts of an update that this client looks at. @param {any} update */
function apply({ t, m = [], p = [], b = [], x = [], c = [] }) {
  world.tick = t;
  const [, dx, dy, gait] = m.find((/** @type {number[]} */ [seat]) => seat === me.seat) ??
    me.stride ?? [0, 0, 0, 0];
  me.at = [me.at[0] + dx, me.at[1] + dy];
  me.stride = gait >= 8 ? [me.seat, dx, dy, gait] : undefined;
  for (const patch of p) if (patch.seat === me.seat) Object.assign(me, patch);
  for (const [column, row, tile] of c) world.board.blocks[row * world.board.width + column] = tile;
  for (const [id, , left, top, power] of b) threats.set(id, { cell: cellOf([left, top]), power });
  for (const [id, threat] of threats) {
    if (x.includes(id)) threat.until = t + 15;
    if (threat.until && threat.until <= t) threats.delete(id);
  }
}

function play() {
  const dangers = [...threats.values()];
  const own = { cell: cellOf(me.at), power: me.stats.power };
  // Once a second at most, so that the last bubble has shown up before the next is laid.
  const lays = world.tick % 30 === 1 && !dangers.some((it) => reaches({ ...it, power: 15 }, own.cell));
  const getaway = lays && me.life === "free" ? wayOut([...dangers, own]) : undefined;
  const press = getaway ? "bubble" : me.life.trapped && me.needles > 0 ? "item" : undefined;
  const hold = (getaway ?? wayOut(dangers))?.[0] ?? null;
  // Tick 0 is always late, so the input acts on the next tick.
  if (press || hold !== held) send({ type: "input", seq: ++seq, tick: 0, hold, press });
  held = hold;
}

/** @type {Handlers} */
const IN_A_ROOM = {
  welcome(welcome) {
    you = welcome.you;
    if (!cupCode) console.log(`Joined as ${name}. Waiting for the host to start.`);
  },
  room({ queue }) {
    const place = queue.indexOf(you) + 1;
    if (place && place !== placeInQueue) console.log(`Number ${place} in the queue for a seat.`);
    placeInQueue = place;
  },
  match(match) {
    world = match.world;
    world.board.blocks = [...world.board.blocks];
    const seat = match.roster.find((/** @type {any} */ entrant) => entrant.member === you)?.seat;
    me = world.players.find((/** @type {any} */ player) => player.seat === seat);
    held = null;
    threats.clear();
    for (const { id, at, power } of world.bubbles) threats.set(id, { cell: cellOf(at), power });
  },
  tick(update) {
    if (update.t % 30 === 0) send({ type: "ack", tick: update.t });
    if (!me) return;
    apply(update);
    if (world.tick > world.startsAt) play();
  },
  result({ outcome }) {
    if (!me) return;
    console.log(outcome.kind === "draw" ? "A draw." : outcome.team === me.team ? "Won!" : "Lost.");
    send({ type: "leave" });
  },
};

/** @param {string} code */
function enterCup(code) {
  /** @type {any[]} */
  let entrants = [];
  /** The last `you` message. @type {any} */
  let role;
  /** @type {ReturnType<typeof connect> | undefined} */
  let table;
  const giveUp = () => {
    process.exitCode = 1;
    cup.close();
  };
  const cup = connect("cup", code, {
    cup({ cup: { phase }, entrants: pieces }) {
      entrants = pieces.flatMap((/** @type {any} */ it) =>
        Array.isArray(it) ? entrants.slice(...it) : [it],
      );
      const own = entrants.find(({ id }) => id === role?.entrant);
      if (phase !== "over" || !own) return;
      console.log(`Place ${own.place} of ${entrants.length}, with ${own.points} points.`);
      table?.close();
      cup.close();
    },
    you(next) {
      if (!role) cup.tell({ type: "enter", name });
      if (next.isRemoved) giveUp();
      if (next.entrant && !role?.entrant) console.log(`Entered as ${name}. Waiting for a table.`);
      if (next.room && next.room !== role?.room) {
        console.log(`To table ${next.table}.`);
        table?.close();
        table = connect("room", next.room, IN_A_ROOM);
        send = table.tell;
      }
      role = next;
    },
    error: giveUp,
  });
}

if (cupCode) enterCup(cupCode);
else send = connect("room", wanted, IN_A_ROOM).tell;
