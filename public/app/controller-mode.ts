// A phone that is only a controller, while a big screen features its room. It loads late: once one does, or with a cup.

import { keepControllerChoice, keptControllerChoice } from "../storage/controller.ts";
import { page, reactive, update, visit, watch } from "../store/index.ts";
import { currentVisit } from "./visit.ts";

/** The screen shows a key's effect about 50 ms later than the round trip. Much beyond this, steering feels heavy. */
const LONGEST_ROUND_TRIP_MS = 80;
const SAMPLES = 3;

class ControllerMode {
  /** What the player has answered. It lasts from room to room, as in a cup, and through a reload. */
  isWanted = keptControllerChoice().isWanted;
  /** The quickest of a few to the room, in ms. */
  roundTrip = Infinity;
  /** The name of the match in which the board has been given up. */
  givenUpIn = keptControllerChoice().givenUpIn;
}

export const controllerMode = reactive(new ControllerMode());

/** Somebody plays alone at a touch screen, and a big screen shows their room. */
function isPossible() {
  const { featured, match, room, me, sofa } = visit;
  const seat = match ? match.seat : room?.members.find(({ id }) => id === me)?.seat;
  return featured && page.device === "touch" && sofa.length === 0 && typeof seat === "number";
}

export const isControllerOffered = () =>
  isPossible() &&
  Math.min(controllerMode.roundTrip, visit.match?.hud.ping ?? Infinity) <= LONGEST_ROUND_TRIP_MS;

const nameOfMatch = () => visit.match && `${visit.room?.code}/${currentVisit()?.match?.number}`;

/** It shows at once in a running match, and otherwise from the next countdown. */
export function chooseController(isWanted: boolean) {
  const choice = { isWanted, givenUpIn: isWanted ? nameOfMatch() : null };
  update(controllerMode, choice);
  keepControllerChoice(choice);
}

async function measure() {
  const transport = currentVisit()?.transport;
  let quickest = Infinity;
  for (let sample = 0; sample < SAMPLES; sample++)
    quickest = Math.min(quickest, (await transport?.roundTrip?.()) ?? Infinity);
  if (transport === currentVisit()?.transport) controllerMode.roundTrip = quickest;
}

// Again between matches, since a network that was busy may have calmed.
watch(
  () => visit.featured && !visit.match,
  (isAtRest) => isAtRest && void measure(),
);

// Each new socket is told, whether or not it is featured: the screen of a cup prefers a heat with controllers.
let isTold = false;
watch(
  () => visit.link.status === "open" && controllerMode.isWanted === true,
  (controller) => {
    if (controller || isTold) currentVisit()?.send({ type: "controller", controller });
    isTold = controller;
  },
);

// A screen that turns to this room in the middle of a match takes nobody's board away unasked.
watch(
  () => Boolean(controllerMode.isWanted && isPossible() && visit.match?.hud.countdown),
  (isStarting) => isStarting && chooseController(true),
);

watch(
  () => (isPossible() && controllerMode.givenUpIn === nameOfMatch() ? visit.match : null),
  (match) => {
    if (visit.match) visit.match.isController = match !== null;
  },
);
