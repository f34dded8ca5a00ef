import { house, inferred, printed } from '../../../engine/figure';
import type { PowerEntry, PowerFigures } from './catalogue';

/** The ways in which powers work. Several names may share one. */
export type MechanismId =
  | 'negate'
  | 'zap'
  | 'carapace'
  | 'muscle'
  | 'wave'
  | 'shroud'
  | 'push'
  | 'forget'
  | 'warp'
  | 'intrusion'
  | 'summon'
  | 'control'
  | 'armageddon';

const power = (
  name: string,
  faction: PowerEntry['faction'],
  mechanism: MechanismId,
  figures: PowerFigures = {},
  summons: string | null = null,
): PowerEntry => ({
  kind: name.toLowerCase().replaceAll(' ', '-'),
  name,
  faction,
  mechanism,
  summons,
  figures,
});

/** The Mystoids' seventeen in their printed order, then those that only Humans have. */
export const POWERS: readonly PowerEntry[] = [
  power('Negate', 'insectoid', 'negate'),
  power('Playful Slap', 'both', 'zap', { damage: printed(2) }),
  power('Hardened Carapace', 'insectoid', 'carapace', { hp: printed(5) }),
  power('Black Flagg', 'insectoid', 'zap', { damage: printed(2), range: printed(18) }),
  power('Mystik Extinguish', 'insectoid', 'negate'),
  power('Steel Muscle', 'both', 'muscle', { strength: printed(2) }),
  power('BioMechanical Wave', 'insectoid', 'wave', { range: printed(12), toHit: printed(4) }),
  power('Eraser', 'insectoid', 'negate'),
  power('Mystik Shroud', 'both', 'shroud', { range: printed(5) }),
  power('Kinetic Push', 'both', 'push', { range: printed(10), toHit: printed(5), die: printed(6) }),
  power('DDT Short Term Memory Loss', 'insectoid', 'forget'),
  power('Hive Mind Protection', 'insectoid', 'shroud', { range: printed(5), radius: printed(3) }),
  power('Warp', 'both', 'warp'),
  power('Hive Intrusion', 'insectoid', 'intrusion'),
  power(
    'Summon Astral Swarm',
    'insectoid',
    'summon',
    { range: printed(2), creatures: printed({ count: 1, sides: 3 }) },
    'astral-swarm',
  ),
  power('Mind Control', 'both', 'control'),
  power('Psykik Armageddon', 'both', 'armageddon', { damage: house(2), mystoidDamage: printed(2) }),
  power('Nullify', 'human', 'negate'),
  power('Steel Skin', 'human', 'carapace', { hp: inferred(5) }),
  power(
    'Summon Astralshark',
    'human',
    'summon',
    { range: house(2), creatures: house({ count: 1, sides: 1 }) },
    'astralshark',
  ),
];
