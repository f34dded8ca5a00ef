// The rule set as the Workshop sees it. Keys and defaults are read off the files' own schemas.

import { fromInches, INCHES } from '../../../core/inches';
import type { ObjectiveKind, Workshop } from '../../../engine/workshop';
import { LARGEST_TABLE } from '../../../files/bounds';
import { refuseOtherKinds, type Source } from '../../../files/source';
import { standardZone } from '../../../files/table';
import { PEOPLE } from '../army/wording';
import { FACTIONS } from '../catalogue/catalogue';
import { titleOf } from '../catalogue/labels';
import { RULINGS } from '../catalogue/rulings';
import { OBJECTIVE_ENTRIES } from '../files/objective';
import { scenarioFile } from '../files/scenario';
import { rulebookOf } from './rulebook';

const standard = scenarioFile.omit({ sides: true }).parse({});

const WHO_WINS: Record<keyof typeof OBJECTIVE_ENTRIES, string> = {
  hold: 'The side with more points in the zone at the turn limit wins.',
  breakthrough: 'The attacker wins by ending a turn with a share of its points in the zone.',
  raze: 'The attacker wins by destroying one building or wall before the turn limit.',
};

export const workshop: Workshop<Source> = {
  measure: INCHES,
  table: standard.table,
  largestTable: fromInches(LARGEST_TABLE),
  turns: standard.turns,
  zoneOf: standardZone,
  objectives: Object.entries(OBJECTIVE_ENTRIES).map(([id, { shape }]) => ({
    id,
    name: titleOf(id),
    about: WHO_WINS[id as keyof typeof WHO_WINS],
    needs: Object.keys(shape).filter((key) => key !== 'kind') as ObjectiveKind['needs'],
  })),
  switches: [
    {
      id: 'limits',
      name: 'Army limits',
      about: 'Budgets, squad sizes and quotas must be kept. Turn this off to try anything.',
      standard: standard.limits,
    },
    { id: 'campaign', name: 'Campaign', about: 'Insectoids may own bases too.', standard: standard.campaign },
  ],
  rulings: Object.entries(RULINGS).map(([id, { standard: value, origin, rule, reason }]) => ({
    id,
    name: titleOf(id),
    standard: { value, origin },
    rule,
    reason,
  })),
  checkKind: refuseOtherKinds,
  rulebookOf,
  firstArmies: ['brood-vanguard', 'frontier-garrison'],
  emptyArmies: FACTIONS.map((faction) => ({ id: faction, name: PEOPLE[faction], army: { faction } })),
  rosterLists: ['squads', 'vehicles'],
  squadOf: ({ unit, count, gear }) => ({
    models: [{ unit, ...(count > 1 && { count }), ...(gear.length > 0 && { gear }) }],
  }),
};
