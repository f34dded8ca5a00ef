import { code, paragraph, type Chapter } from '../../../engine/manual';

const OVERRIDES = `# my-tables.yaml. These figures are made up: use your book's.
catalogue:
  units:
    trooper: { move: 4, hp: 7, cost: 5 }
  gear:
    blaster: { range: 18, toHit: 6, damage: 2 }
    pulse-gun: { beams: 1d4 }
  general: { die: 12 }
rulings: { armor-per-beam: true }`;

const ADDITIONS = `name: Trial of the Brutes
catalogue:
  units:
    brute: { like: warrior, name: Hive Brute, hp: 9, cost: 8 }
  gear:
    acid-spitter: { like: pulse-gun, name: Acid Spitter, range: 9, damage: 2, cost: 7 }
sides:
  - army:
      faction: insectoid
      squads:
        - models: [{ unit: brute, count: 3, gear: [acid-spitter] }]
  - army:
      faction: human
      squads:
        - models: [{ unit: trooper, count: 5, gear: [blaster] }]`;

export const ownTables: Chapter = {
  title: 'If you own the books',
  blocks: [
    paragraph`Every figure here can be replaced. Type the real tables into a file, by the ids in the tables above, and give only what differs. The same file flips any switch.`,
    { kind: 'code', language: 'yaml', source: OVERRIDES },
    paragraph`On the command line, add ${code('--rules my-tables.yaml')} to a command such as ${code('battle')} or ${code('compare')}. In the app, open the file from Home, and it stays in force until you put it away. Cards then mark your figures with a C, for custom; this manual goes on showing ours.`,
    paragraph`For a unit or weapon that we lack, say which of ours it is ${code('like')}. It takes that one’s faction, special rules, picture and place in the army limits, and any figure that you leave out. This is a whole scenario:`,
    { kind: 'code', language: 'yaml', source: ADDITIONS },
    paragraph`The sections ${code('heroes')}, ${code('chassis')}, ${code('drives')} and ${code('powers')} work in the same way. The file ${code('docs/files.md')} names every figure.`,
  ],
};
