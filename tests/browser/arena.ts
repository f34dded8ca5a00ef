// Small set pieces for two people. Nobody moves unless told how, the Brood leads, and attacks never miss.

import type { App } from './app';

type Entry = Record<string, unknown>;

interface Force {
  /** Each list is a squad, and each model alone is one too. */
  readonly squads?: readonly (Entry | Entry[])[];
  readonly vehicles?: readonly Entry[];
}

const each = (ids: string, figures: Entry) => Object.fromEntries(ids.split(' ').map((id) => [id, figures]));

const CATALOGUE = {
  units: {
    ...each('elder acolyte drone juicer techoid', { move: 0, hp: 9, leadership: 20 }),
    ...each('trooper officer psykik squaddroid', { move: 0, hp: 5, leadership: 0 }),
    'astral-swarm': { move: 0 },
    astralshark: { move: 0 },
  },
  gear: each('blaster laser-pistol bomb razor-wings power-pincers', { toHit: 1 }),
  powers: each('kinetic-push biomechanical-wave', { toHit: 1 }),
};

const armyOf = (name: string, faction: string, { squads = [], vehicles = [] }: Force) => ({
  army: { name, faction, vehicles, squads: squads.map((models) => ({ models: [models].flat() })) },
});

export async function enterArena(app: App, brood: Force, patrol: Force, units: Entry = {}): Promise<void> {
  const scenario = {
    name: 'Arena',
    briefing: 'A trial of arms.',
    table: { width: 30, depth: 24 },
    turns: 30,
    limits: false,
    catalogue: { ...CATALOGUE, units: { ...CATALOGUE.units, ...units } },
    sides: [armyOf('Brood', 'insectoid', brood), armyOf('Patrol', 'human', patrol)],
  };
  await app.open('arena.json', JSON.stringify(scenario));
  await app.start('Arena', 1, ['person', 'person']);
  await app.asked();
}
