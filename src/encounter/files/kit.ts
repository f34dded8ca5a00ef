// A game's parties and figures, as the lab asks for them.

import { bothSides } from '../../core/side';
import type { ArmyKit, Service, Setting } from '../../engine/army-kit';
import type { Rules } from '../play/rules';
import type { State } from '../play/state';
import { formatFigure } from '../throws';
import { costOf, problemsOf, rosterOf } from './party';
import { inRoles } from './roles';
import {
  entriesIn,
  type Catalogue,
  type Figures,
  type PartyOf,
  type Rulebook,
  type Section,
} from './rulebook';
import { misfitOf } from './scenario';

const settingsIn = (key: string, prefix: string, figures: Figures, kinds: Section['figures']): Setting[] =>
  Object.entries(figures).flatMap(([id, figure]) =>
    figure
      ? {
          key: `${key}.${id}`,
          label: prefix + kinds[id]!.label,
          value: formatFigure(figure.value),
          origin: figure.origin,
        }
      : [],
  );

const servicesOf = ({ creatures }: State): Service[] =>
  creatures.flatMap(({ sheet, side, status, dealt, destroyed, x, y }) =>
    sheet.member
      ? {
          side,
          label: sheet.name,
          cost: sheet.cost,
          damage: dealt,
          destroyed,
          survived: status !== 'dead',
          fellAt: status === 'dead' ? { x, y } : null,
        }
      : [],
  );

export function kitOf<S extends State>(
  rules: Rules<S>,
  book: Rulebook<S['setup']>,
): ArmyKit<S['setup'], S, PartyOf<S['setup']>> {
  return {
    tables: book.tables,
    factions: [rules.id],
    neutral: (setup) => ({ ...setup, layout: { ...setup.layout, briefing: '' } }),
    // The lab swaps the sides, so each party lines up in its zone.
    withArmies(setup, parties) {
      const cast = inRoles<PartyOf<S['setup']>>(parties, setup.parties);
      return {
        ...setup,
        parties: bothSides((side) => ({
          ...cast[side],
          members: cast[side].members.map(({ at, ...member }) => member),
        })),
      };
    },
    armiesOf: ({ parties }) => parties,
    misfit: (setup) => misfitOf(rules, setup),
    services: servicesOf,
    nameOf: ({ name }) => name,
    factionOf: () => rules.id,
    costOf: (party, setup) => costOf(book, setup, party),
    problemsOf: (party, setup) => problemsOf(book, setup, party),
    rosterOf: (party, setup) =>
      rosterOf(book, setup, party).map(({ title, parts }) => `${title}: ${parts.join('; ')}`),
    fileOf: (party) => party,
    renamed: (party, name) => ({ ...party, name }),
    unbudgeted: (party) => party,
    figuresOf(setup, parties) {
      const { catalogue } = setup;
      const implied = parties?.flatMap(({ members }) =>
        members.flatMap((member) => book.implied?.(member, setup) ?? []),
      );
      const written = parties && JSON.stringify([parties, implied]);
      const ofSections = Object.entries(book.sections).flatMap(([section, { figures: kinds }]) =>
        entriesIn(catalogue, section).flatMap(([id, { name, figures }]) =>
          !written || written.includes(`"${id}"`)
            ? settingsIn(`${section}.${id}`, `${name}: `, figures, kinds)
            : [],
        ),
      );
      return [...ofSections, ...settingsIn('general', '', (catalogue as Catalogue).general, book.general)];
    },
    rulingsOf: ({ rulings }) =>
      Object.entries(book.rulings).map(([id, { label, standard, origin }]) => ({
        key: `rulings.${id}`,
        label,
        value: String(rulings[id]),
        origin: rulings[id] === standard ? origin : 'custom',
      })),
  };
}
