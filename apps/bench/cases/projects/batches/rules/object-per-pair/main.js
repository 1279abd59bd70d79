const STOPS = 2200;

class Leg {
  constructor(from, to, previous) {
    this.from = from;
    this.to = to;
    this.previous = previous;
  }
}

function listLegs() {
  let last;
  for (let from = 0; from < STOPS; from++) {
    for (let to = 0; to < STOPS; to++) last = new Leg(from, to, last);
  }
  return last;
}

console.log(listLegs().to);
