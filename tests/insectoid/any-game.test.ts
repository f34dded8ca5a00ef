import { insectoid } from '../../src/rulesets/insectoid/game';
import { describeGame } from '../support/game-suite';
import { isDriving, randomSetups } from '../support/random-setups';

describeGame(insectoid, randomSetups, isDriving);
