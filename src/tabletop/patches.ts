// Flat ground that is more than a marking: bare earth, plants, a burrow, water.

import { Container } from 'pixi.js';
import { centreOf, rectDistanceSquared, type Point, type Rect } from '../core/geometry';
import { INCH } from '../core/inches';
import type { Landmark } from '../table/scene';
import { ahead, inset } from './bearings';
import { Brickwork, STUD, studsIn } from './bricks';
import { outlined } from './labels';
import { PATCH_COLOURS, patchColourOf, shade, TABLE_COLOURS } from './palette';
import type { Pictures } from './pictures';
import { Random } from './random';

const { earth: EARTH, plants: PLANTS, water: WATER } = PATCH_COLOURS;
const LEAVES = ['#4f9c3f', '#62b047', '#7cc452'];
const PETALS = ['#fff8e6', '#ffd84a', '#f5a3c4'];
/** A huge patch is built of bigger plates, and not more of them. */
const MOST_PLATES_ACROSS = 48;
const MOST_SPOTS_ACROSS = 16;

/** Whether ground of the same look is at a point, so that patches side by side make one. */
type Joined = (point: Point) => boolean;

/** Calls `lay` for each square plate, with how many plates lie between it and other ground, up to 2. */
function pave(area: Rect, joined: Joined, lay: (plate: Rect, within: number) => void): void {
  const columns = Math.min(MOST_PLATES_ACROSS, studsIn(area.width));
  const rows = Math.min(MOST_PLATES_ACROSS, studsIn(area.depth));
  const [width, depth] = [area.width / columns, area.depth / rows];
  for (let at = 0; at < columns * rows; at++) {
    const plate = {
      x: area.x + (at % columns) * width,
      y: area.y + Math.floor(at / columns) * depth,
      width,
      depth,
    };
    const isRinged = (plates: number): boolean =>
      [0, 1, 2, 3, 4, 5, 6, 7].every((way) =>
        joined(ahead(centreOf(plate), (way * Math.PI) / 4, plates * width)),
      );
    lay(plate, !isRinged(1) ? 0 : !isRinged(2) ? 1 : 2);
  }
}

/** Spots inside an area, one somewhere in each square of about `apart` across. */
function scatter({ random }: Brickwork, area: Rect, apart: number, margin: number): Point[] {
  const { x, y, width, depth } = inset(area, margin);
  if (width < 0 || depth < 0) return [];
  const columns = Math.min(MOST_SPOTS_ACROSS, studsIn(area.width, apart));
  const rows = Math.min(MOST_SPOTS_ACROSS, studsIn(area.depth, apart));
  return Array.from({ length: columns * rows }, (_, at) => ({
    x: x + (width * ((at % columns) + random.between(0, 1))) / columns,
    y: y + (depth * (Math.floor(at / columns) + random.between(0, 1))) / rows,
  }));
}

function roundPlate(work: Brickwork, { x, y }: Point, radius: number, colour: string): void {
  work.circle(x + 3, y + 4, radius).fill({ color: '#000000', alpha: 0.25 });
  work.circle(x, y, radius).fill(colour);
  work.circle(x + 1, y + 2, radius * 0.5).fill(shade(colour, -0.3));
  work.circle(x, y, radius * 0.46).fill(shade(colour, 0.2));
}

function drawEarth(work: Brickwork, area: Rect, joined: Joined): void {
  const { random } = work;
  pave(area, joined, (plate, within) => {
    const colour = within === 0 && random.chance(0.4) ? '#a3a266' : EARTH;
    work.plate(plate, shade(colour, random.between(0.06, 0.15)));
  });
  for (const spot of scatter(work, area, 3 * INCH, STUD))
    roundPlate(work, spot, random.between(11, 17), random.pick(['#b0aea6', '#8a6a48']));
}

function drawPlants(work: Brickwork, area: Rect, joined: Joined): void {
  const { random } = work;
  pave(area, joined, (plate, within) =>
    work.plate(plate, shade(PLANTS, (within === 0 ? 0.12 : 0) + random.between(0, 0.08))),
  );
  for (const root of scatter(work, area, 1.2 * INCH, 0.4 * INCH)) {
    const [colour, turn, count] = [random.pick(LEAVES), random.angle(), random.pick([3, 4, 5])];
    for (let leaf = 0; leaf < count; leaf++) {
      const angle = turn + (2 * Math.PI * leaf) / count;
      const edge = (aside: number, reach: number): Point => ahead(root, angle + aside, reach);
      work.poly([root, edge(-0.5, 32), edge(0, 56), edge(0.5, 32)]).fill(colour);
      work.stroke({ color: shade(PLANTS, -0.5), width: 2.5, join: 'round' });
      work.poly([root, edge(0, 53), edge(0.47, 31)]).fill(shade(colour, -0.16));
    }
    roundPlate(work, root, 13, random.chance(0.2) ? random.pick(PETALS) : colour);
  }
}

/** A trodden mound, and a hole that deepens by steps. */
function drawShelter(work: Brickwork, area: Rect, joined: Joined): void {
  pave(area, joined, (plate) => work.plate(plate, shade(EARTH, work.random.between(-0.1, 0.02))));
  const { x, y } = centreOf(area);
  const radius = Math.min(area.width / 2, area.depth / 2, 2.5 * INCH);
  const steps = [0.3, 0.1, -0.35, -0.6, -0.85];
  steps.forEach((light, step) => {
    const sunk = Math.max(0, step - 2) * radius * 0.05;
    work
      .regularPoly(x - sunk, y - sunk, radius * (1 - 0.14 * step), 12, Math.PI / 12)
      .fill(shade(EARTH, light));
    if (step === 0) work.stroke({ color: TABLE_COLOURS.ink, width: 3, alpha: 0.6 });
  });
  for (let clod = 0; clod < 12; clod++)
    roundPlate(work, ahead({ x, y }, (clod * Math.PI) / 6, radius * 0.85), radius / 11, shade(EARTH, 0.2));
}

/** Studded shallows round smooth tiles. */
function drawWater(work: Brickwork, area: Rect, joined: Joined): void {
  const { random } = work;
  pave(area, joined, (plate, within) => {
    const colour = shade(WATER, [0.42, 0.14, -0.06][within]! + random.between(-0.04, 0.04));
    if (within === 0) return work.plate(plate, colour);
    work.tile(plate, shade(colour, -0.08));
    work.tile(inset(plate, 1.5), colour);
  });
  for (const { x, y } of scatter(work, area, 2.2 * INCH, INCH)) {
    work
      .moveTo(x - 30, y)
      .quadraticCurveTo(x - 15, y + 14, x, y)
      .quadraticCurveTo(x + 15, y + 14, x + 30, y);
    work.stroke({ color: '#ffffff', width: 5, alpha: 0.55, cap: 'round' });
  }
}

/** From the bottom up. */
const BUILDERS = { earth: drawEarth, plants: drawPlants, shelter: drawShelter, water: drawWater };

/** Small, and under the models. */
function nameOn(area: Rect, label: string): Container {
  const name = outlined(label, TABLE_COLOURS.paper, 48);
  name.autoGenerateMipmaps = true;
  name.scale.set(Math.min(1, (area.width + INCH) / name.width));
  name.position.set(centreOf(area).x, area.y + area.depth - Math.min(0.36 * INCH, area.depth / 2));
  return name;
}

export function drawPatches(pictures: Pictures, landmarks: readonly Landmark[]): Container {
  const patches = landmarks.flatMap((landmark) => {
    const { shape } = landmark;
    return patchColourOf(landmark) && shape.kind === 'rect' ? [{ ...landmark, shape }] : [];
  });
  const work = new Brickwork(pictures, new Random(patches.length));
  for (const [look, draw] of Object.entries(BUILDERS)) {
    const areas = patches.filter((patch) => patch.look === look).map(({ shape }) => shape);
    const joined: Joined = ({ x, y }) => areas.some((area) => rectDistanceSquared(x, y, area) === 0);
    for (const area of areas) draw(work, area, joined);
  }
  // A name is written once, and not at all if it says only what is plain to see.
  const named = patches.filter(
    ({ label, look }, index) =>
      label.toLowerCase() !== look && patches.findIndex((other) => other.label === label) === index,
  );
  return new Container({ children: [work, ...named.map(({ shape, label }) => nameOn(shape, label))] });
}
