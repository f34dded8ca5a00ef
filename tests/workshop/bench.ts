import { Shelf } from '../../src/app/keeping/shelf';
import { Bench } from '../../src/app/workshop/bench';
import { startFrom } from '../../src/app/workshop/filing';
import { DraftStore } from '../../src/app/workshop/draft-store';
import type { TextFile } from '../../src/library';
import { storageOver } from '../keeping/storage';

export function shelvesIn(storage = storageOver(new Map())) {
  return { draft: new Shelf('draft', () => storage), scenario: new Shelf('scenario', () => storage) };
}

export async function benchOn(given?: string | TextFile, shelves = shelvesIn()): Promise<Bench> {
  const bench = await Bench.open(new DraftStore(shelves));
  if (given) await startFrom(bench, given);
  return bench;
}

export const faultsOf = ({ review }: Bench): string[] =>
  review.faults.map(({ path, reason }) => `${path.join('.')}: ${reason}`);

export const sectionOf = ({ review }: Bench, id: string) =>
  review.rulebook.sections.find((section) => section.id === id)!;

export const entryOf = (bench: Bench, section: string, id: string) =>
  sectionOf(bench, section).entries.find((entry) => entry.id === id)!;

/** Overrides, inventions, placed models and odd spellings. */
export const TRIAL = `
Name: "null"
briefing: "Line one: # no comment\\n  line two"
LIMITS: no
table: { width: 30" }
terrain:
  - { kind: Building, name: "007", owner: 1, x: 12, y: 10.25, width: 4, depth: 3, height: 3 }
objective: { kind: raze, side: 0, building: "007" }
catalogue:
  Units:
    Trooper: { to_hit: 4, damage: 2, HP: 7 }
    Hive Brute: { like: warrior, hp: 9 }
    constructor: { like: hive-brute, name: "1e3" }
  gear: { pulse-gun: { beams: 1d4 }, spitter: { like: pulse-gun, range: 9 } }
  general: { die: 12 }
rulings: { Armor Per Beam: yes, running: true }
sides:
  - army:
      name: "*&: [yes]"
      Faction: insectoid
      Squads:
        - models: [{ unit: constructor, gear: [spitter], at: [3, 20.5] }, { unit: elder, powers: [] }]
  - { army: frontier-garrison, zone: { x: 0, y: 40, width: 30, depth: 8 } }
`;
