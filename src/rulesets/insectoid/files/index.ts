// The rule set's files, as the library asks for them.

export { readArmy } from './army-report';
export { readScenario } from './scenario';
export { storedCommand } from './stored-command';
export { storedSetup } from './stored-setup';
export { checkRules } from './rules';
