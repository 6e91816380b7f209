// Flood-fills the whole grid in every round.
const text = require("fs").readFileSync("/dev/stdin", "utf8");
const [size, low, high, ...amount] = text.trim().split(/\s+/).map(Number);

/** @returns {boolean} whether a wall opened */
function playRound() {
  const seen = new Uint8Array(amount.length);
  let moved = false;
  for (let start = 0; start < amount.length; start++) {
    if (seen[start]) continue;
    seen[start] = 1;
    const group = [start];
    for (const cell of group) {
      const left = cell % size > 0 ? cell - 1 : -1;
      const right = (cell % size) + 1 < size ? cell + 1 : -1;
      for (const other of [cell - size, cell + size, left, right]) {
        if (other < 0 || other >= amount.length || seen[other]) continue;
        const difference = Math.abs(amount[cell] - amount[other]);
        if (difference < low || difference > high) continue;
        seen[other] = 1;
        group.push(other);
      }
    }
    const mean = Math.floor(group.reduce((sum, cell) => sum + amount[cell], 0) / group.length);
    for (const cell of group) amount[cell] = mean;
    if (group.length > 1) moved = true;
  }
  return moved;
}

let rounds = 0;
while (playRound()) rounds++;
console.log(rounds);
