// The figures and rulings that a result rests on.

import { formatHandful, type Handful } from '../../../core/dice';
import type { Setting } from '../../../engine/army-kit';
import type { Figure } from '../../../engine/figure';
import type { Army } from '../army/army';
import { modelsOf } from '../army/census';
import { titleOf, wordsFor } from '../catalogue/labels';
import { RULINGS, type RulingId } from '../catalogue/rulings';
import { entriesOf, SECTION_IDS } from '../files/sections';
import type { Setup } from '../state/setup';
import { idsIn } from './pieces';

function settingsIn(key: string, name: string, figures: object): Setting[] {
  return Object.entries(figures as Record<string, Figure<number | Handful>>).map(
    ([figure, { value, origin }]) => ({
      key: `${key}.${figure}`,
      label: `${name}${wordsFor(figure).label}`,
      value: typeof value === 'number' ? String(value) : formatHandful(value),
      origin,
    }),
  );
}

const hasPsychics = ({ catalogue }: Setup, armies: readonly Army[]): boolean =>
  armies.some((army) => modelsOf(army).some(({ unit }) => catalogue.units[unit]!.figures.powers));

export function figuresOf(setup: Setup, armies?: readonly Army[]): Setting[] {
  const { catalogue } = setup;
  const fielded = new Set(
    armies?.flatMap((army) => [...idsIn(army), ...army.vehicles.map(({ drive }) => drive)]),
  );
  const bears = (section: string, id: string) =>
    !armies || (section === 'powers' ? hasPsychics(setup, armies) : fielded.has(id));
  return [
    ...SECTION_IDS.flatMap((section) =>
      entriesOf(catalogue, section).flatMap(([id, { name, figures }]) =>
        bears(section, id) ? settingsIn(`${section}.${id}`, `${name}: `, figures) : [],
      ),
    ),
    ...settingsIn('general', '', catalogue.general),
  ];
}

export function rulingsOf(setup: Setup, armies?: readonly Army[]): Setting[] {
  const { units, gear } = setup.catalogue;
  const entries = (armies ?? []).flatMap(idsIn).flatMap((id) => units[id] ?? gear[id] ?? []);
  const has = (figure: string) =>
    entries.some(({ figures }) =>
      settingsIn('', '', figures).some(({ key, value }) => key === `.${figure}` && value !== '0'),
    );
  const blows = entries.some((entry) => ('use' in entry ? entry.use === 'hand-weapon' : entry.figures.toHit));
  const armour = has('armor') || (armies ?? []).some(({ vehicles }) => vehicles.length > 0);
  const bears: Readonly<Record<RulingId, boolean>> = {
    'strength-adds-damage': blows,
    'armor-per-beam': has('beams') && armour,
    'techoids-per-army': false,
    'psychic-limits': has('powers'),
    'powers-ignore-armor': has('powers') && armour,
    'wave-permanent': has('powers'),
    running: true,
    engagement: blows || has('powers'),
  };
  return (Object.keys(RULINGS) as RulingId[])
    .filter((id) => !armies || bears[id])
    .map((id) => ({
      key: `rulings.${id}`,
      label: titleOf(id),
      value: String(setup.rulings[id]),
      origin: setup.rulings[id] === RULINGS[id].standard ? RULINGS[id].origin : 'custom',
    }));
}
