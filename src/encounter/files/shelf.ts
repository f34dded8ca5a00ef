// A game's files, as the library asks for them.

import type { Source } from '../../files/source';
import type { Rules } from '../play/rules';
import type { State } from '../play/state';
import { overrideRules, standardRules, withRulesFile } from './figures';
import { kitOf } from './kit';
import { costOf, headcount, problemsOf, readParty, rosterOf } from './party';
import type { Rulebook } from './rulebook';
import { readScenario } from './scenario';
import { storedCommand, storedSetup } from './stored';

export function shelfOf<S extends State>(rules: Rules<S>, book: Rulebook<S['setup']>) {
  type Setup = S['setup'];
  const measured = (source: Source) => source.measuredIn(rules.measure.symbol);
  const judgedBy = (file: Source | undefined) =>
    withRulesFile(book, rules.id, standardRules(book), file && measured(file));
  return {
    rules,
    book,
    readArmy(source: Source, rulesFile: Source | undefined) {
      const judged = judgedBy(rulesFile);
      const party = readParty(book, judged, measured(source));
      return {
        name: party.name,
        faction: rules.id,
        points: costOf(book, judged, party),
        budget: null,
        models: headcount(party),
        roster: rosterOf(book, judged, party),
        problems: problemsOf(book, judged, party),
      };
    },
    readScenario: (source: Source, rulesFile: Source | undefined, lenient?: boolean) =>
      readScenario(rules, book, measured(source), rulesFile && measured(rulesFile), lenient),
    checkRules: (source: Source) => void judgedBy(source),
    storedSetup: storedSetup(book),
    storedCommand,
    kit: kitOf(rules, book),
    readArmyFor: (setup: Setup, source: Source) => readParty(book, setup, measured(source)),
    revised: (setup: Setup, source: Source): Setup => ({
      ...setup,
      ...overrideRules(book, setup, measured(source)),
    }),
  };
}
