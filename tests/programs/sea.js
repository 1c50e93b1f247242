const numbers = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
const [R, C, M] = numbers;
let sharks = Array.from({ length: M }, (_, i) => numbers.slice(3 + 5 * i, 8 + 5 * i)).sort((a, b) => b[4] - a[4]);
let total = 0;
for (let x = 1; x <= C; x++) {
  const top = sharks.filter((shark) => shark[1] === x).sort((a, b) => a[0] - b[0])[0];
  if (top) total += top[4];
  const taken = new Set();
  sharks = sharks.filter((shark) => {
    if (shark === top) return false;
    const axis = shark[3] < 3 ? 0 : 1, length = [R, C][axis], lap = 2 * length - 2;
    const phase = ((shark[3] & 2 ? shark[axis] - 1 : lap - shark[axis] + 1) + shark[2]) % lap;
    shark[axis] = Math.min(phase, lap - phase) + 1;
    shark[3] = phase < length ? 2 + axis : 1 + 3 * axis;
    return taken.size < taken.add(shark[0] * 1000 + shark[1]).size;
  });
}
console.log(total);
