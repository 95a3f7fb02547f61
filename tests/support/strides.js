// Follows the moves of protocol 2, where one with a gait of 8 or more goes on until the next of its seat.

/** Gives a function from an update's `m` to all the moves that it makes. Take a new one with each `match`. */
export function followStrides() {
  let going = [];
  return (told) => {
    const moves = [...told, ...going.filter(([seat]) => told.every(([other]) => other !== seat))];
    going = moves.filter(([, , , gait]) => gait >= 8);
    return moves;
  };
}
