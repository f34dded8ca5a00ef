// The yardstick's game, shared by both baselines.
// 48x48" table, 12 rectangles, 20 v 20 models on 1" bases, squads of 5 activating alternately.
// An activation: pick the nearest enemy, move up to 5" toward it, shoot it (18", line of sight,
// 6+ on a d10, 2 damage, 5 HP). Ends on wipe-out or after 12 turns.
// Moving: try 7 headings at full, then half, distance; take the first whose path clears
// the rectangles (grown by the base radius) and whose end is on the table and overlaps no model.
const TABLE = 48,
  MOVE = 5,
  RANGE = 18,
  TO_HIT = 6,
  DAMAGE = 2,
  HP = 5,
  TURNS = 12;
const RADIUS = 0.5,
  STANDOFF = 1.05;
const RECTS = [
  [5, 10, 4, 2],
  [16, 12, 3, 3],
  [27, 9, 5, 2],
  [38, 12, 3, 4],
  [8, 22, 3, 4],
  [19, 23, 4, 2],
  [28, 21, 2, 5],
  [39, 23, 4, 2],
  [6, 33, 3, 4],
  [16, 37, 5, 2],
  [29, 33, 3, 3],
  [39, 36, 4, 2],
].map(([x, y, w, h]) => ({ x0: x, y0: y, x1: x + w, y1: y + h }));
const C30 = Math.sqrt(3) / 2;
const HEADINGS = [
  [1, 0],
  [C30, 0.5],
  [C30, -0.5],
  [0.5, C30],
  [0.5, -C30],
  [0, 1],
  [0, -1],
];

// ---- Rules ----
/** mulberry32, reduced to 0..n-1. */
function roll(state, n) {
  let t = (state.rng = (state.rng + 0x6d2b79f5) | 0);
  t = Math.imul(t ^ (t >>> 15), t | 1);
  t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
  return ((t ^ (t >>> 14)) >>> 2) % n;
}

export function deploy(seed) {
  const state = { rng: seed, slot: 0, activations: 0, alive: [20, 20], models: [] };
  for (let i = 0; i < 40; i++) {
    const side = i < 20 ? 0 : 1,
      squad = Math.floor(i / 5) % 4;
    const x = 4 + squad * 11 + (i % 5) * 1.5 + roll(state, 100) / 250;
    const y = 2 + side * 42 + roll(state, 100) / 50;
    state.models.push({ side, x, y, hp: HP });
  }
  return state;
}

/** Slab test of a segment against every rectangle grown by `pad`. */
function blocked(a, b, pad) {
  const ix = 1 / (b.x - a.x),
    iy = 1 / (b.y - a.y);
  return RECTS.some((r) => {
    const tx0 = (r.x0 - pad - a.x) * ix,
      tx1 = (r.x1 + pad - a.x) * ix;
    const ty0 = (r.y0 - pad - a.y) * iy,
      ty1 = (r.y1 + pad - a.y) * iy;
    return (
      Math.max(0, Math.min(tx0, tx1), Math.min(ty0, ty1)) <=
      Math.min(1, Math.max(tx0, tx1), Math.max(ty0, ty1))
    );
  });
}

const dist2 = (a, b) => (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
const onTable = (p) => p.x >= RADIUS && p.y >= RADIUS && p.x <= TABLE - RADIUS && p.y <= TABLE - RADIUS;

function destination(models, model, target) {
  const d = Math.sqrt(dist2(model, target)),
    step = Math.min(MOVE, d - STANDOFF);
  if (step < 0.01) return null;
  const vx = (target.x - model.x) * (step / d),
    vy = (target.y - model.y) * (step / d);
  for (const scale of [1, 0.5]) {
    for (const [c, s] of HEADINGS) {
      const p = { x: model.x + (vx * c - vy * s) * scale, y: model.y + (vx * s + vy * c) * scale };
      if (!onTable(p) || blocked(model, p, RADIUS)) continue;
      if (!models.some((o) => o !== model && o.hp > 0 && dist2(o, p) < 1)) return p;
    }
  }
  return null;
}

function activateModel(state, model) {
  let target = null,
    best = Infinity;
  for (const other of state.models) {
    if (other.side === model.side || other.hp <= 0) continue;
    const d = dist2(model, other);
    if (d < best) {
      best = d;
      target = other;
    }
  }
  if (!target) return;
  state.activations++;
  const to = destination(state.models, model, target);
  if (to) {
    model.x = to.x;
    model.y = to.y;
  }
  if (dist2(model, target) > RANGE * RANGE || blocked(model, target, 0)) return;
  if (roll(state, 10) + 1 < TO_HIT) return;
  target.hp -= DAMAGE;
  if (target.hp <= 0) state.alive[target.side]--;
}

/** Eight slots a turn: sides alternate, and the side that goes first swaps each turn. */
export const sideOf = (slot) => (slot + (slot >> 3)) & 1;
function squadOf({ models, slot }) {
  const first = sideOf(slot) * 20 + ((slot >> 1) & 3) * 5;
  return models.slice(first, first + 5).filter((m) => m.hp > 0);
}
export const isOver = (state) => state.slot >= TURNS * 8 || state.alive[0] === 0 || state.alive[1] === 0;

/** One "move": activate the current squad, then advance to the next living one. */
export function activateSquad(state) {
  for (const model of squadOf(state)) activateModel(state, model);
  do state.slot++;
  while (!isOver(state) && squadOf(state).length === 0);
}
