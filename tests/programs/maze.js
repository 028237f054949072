// Right: floods all cells of one cost before it breaks another wall.
const lines = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [w, h] = lines[0].split(' ').map(Number);
const grid = lines.slice(1);

const broken = Array.from({ length: h }, () => Array(w).fill(-1));
broken[0][0] = 0;
let level = [[0, 0]];
while (level.length > 0) {
  const walls = [];
  while (level.length > 0) {
    const [x, y] = level.pop();
    for (const [nx, ny] of [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]) {
      if (nx < 0 || nx >= w || ny < 0 || ny >= h || broken[ny][nx] >= 0) continue;
      const cost = Number(grid[ny][nx]);
      broken[ny][nx] = broken[y][x] + cost;
      (cost === 1 ? walls : level).push([nx, ny]);
    }
  }
  level = walls;
}
console.log(String(broken[h - 1][w - 1]));
