// The figures and rulings that a result rests on.

import type { Setting } from '../../../engine/army-kit';
import type { Army } from '../army/army';
import { modelsOf } from '../army/census';
import type { Catalogue } from '../catalogue/catalogue';
import { titleOf, wordsFor, writtenFigures } from '../catalogue/labels';
import { openTo } from '../catalogue/queries';
import { RULINGS, type RulingId } from '../catalogue/rulings';
import { entriesOf, SECTION_IDS, type SectionId } from '../files/sections';
import type { Setup } from '../state/setup';
import { idsIn } from './pieces';

const settingsIn = (key: string, name: string, figures: object): Setting[] =>
  [...writtenFigures(figures)].map(([figure, written]) => ({
    key: `${key}.${figure}`,
    label: `${name}${wordsFor(figure).label}`,
    ...written,
  }));

/** Those that the armies' psychics know, or might roll. */
const powersIn = (armies: readonly Army[], { units, powers: all }: Catalogue): string[] =>
  armies.flatMap(modelsOf).flatMap(({ unit, powers }) => {
    const { faction, figures } = units[unit]!;
    return powers ?? (figures.powers ? openTo(all, faction) : []);
  });

export function figuresOf({ catalogue }: Setup, armies?: readonly Army[]): Setting[] {
  const powers = powersIn(armies ?? [], catalogue);
  const fielded = new Set([
    ...(armies ?? []).flatMap((army) => [...idsIn(army), ...army.vehicles.map(({ drive }) => drive)]),
    ...powers.map((id) => catalogue.powers[id]!.summons),
  ]);
  const bears = (section: SectionId, id: string) =>
    !armies || (section === 'powers' ? powers.includes(id) : fielded.has(id));
  return [
    ...SECTION_IDS.flatMap((section) =>
      entriesOf(catalogue, section).flatMap(([id, { name, figures }]) =>
        bears(section, id) ? settingsIn(`${section}.${id}`, `${name}: `, figures) : [],
      ),
    ),
    ...settingsIn('general', '', catalogue.general),
  ];
}

/** Whether each ruling could change a battle between these armies. */
function bearingOn(armies: readonly Army[], catalogue: Catalogue): Record<RulingId, boolean> {
  const ids = new Set(armies.flatMap(idsIn));
  const fielded = <Entry>(section: Readonly<Record<string, Entry>>): Entry[] =>
    Object.entries(section).flatMap(([id, entry]) => (ids.has(id) ? [entry] : []));
  const [units, gear] = [fielded(catalogue.units), fielded(catalogue.gear)];
  const blows = units.some(({ figures }) => figures.toHit) || gear.some(({ use }) => use === 'hand-weapon');
  const armour =
    [...units, ...gear].some(({ figures }) => figures.armor?.value) ||
    armies.some(({ vehicles }) => vehicles.length > 0);
  const powers = powersIn(armies, catalogue).length > 0;
  return {
    'strength-adds-damage': blows,
    'armor-per-beam': armour && gear.some(({ figures }) => figures.beams),
    'techoids-per-army': false,
    'psychic-limits': powers,
    'powers-ignore-armor': powers && armour,
    'wave-permanent': powers,
    running: true,
    engagement: blows || powers,
  };
}

export function rulingsOf(setup: Setup, armies?: readonly Army[]): Setting[] {
  const bears = armies && bearingOn(armies, setup.catalogue);
  return (Object.keys(RULINGS) as RulingId[])
    .filter((id) => !bears || bears[id])
    .map((id) => ({
      key: `rulings.${id}`,
      label: titleOf(id),
      value: String(setup.rulings[id]),
      origin: setup.rulings[id] === RULINGS[id].standard ? RULINGS[id].origin : 'custom',
    }));
}
