import type { MechanismId } from '../../catalogue/powers';
import { armageddon } from './armageddon';
import { carapace } from './carapace';
import { control } from './control';
import { forget } from './forget';
import { intrusion } from './intrusion';
import type { Mechanism } from './mechanism';
import { muscle } from './muscle';
import { negate } from './negate';
import { push } from './push';
import { shroud } from './shroud';
import { summon } from './summon';
import { warp } from './warp';
import { wave } from './wave';
import { zap } from './zap';

export const MECHANISMS: Readonly<Record<MechanismId, Mechanism>> = {
  armageddon,
  carapace,
  control,
  forget,
  intrusion,
  muscle,
  negate,
  push,
  shroud,
  summon,
  warp,
  wave,
  zap,
};
