import fc from 'fast-check';
import { loadScenario } from '../../src/library';
import { hibrid } from '../../src/rulesets/hibrid/game';
import type { Setup } from '../../src/rulesets/hibrid/state';
import { describeGame } from '../support/game-suite';

describeGame(hibrid, fc.constant((await loadScenario('pond-edge')).setup as Setup), () => false);
