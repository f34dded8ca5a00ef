import type { ArmyKit } from '../../engine/army-kit';
import type { BattleRecord } from '../../engine/record';
import type { TextFile } from '../../library';
import { yamlOf } from '../../library/drafts/write';
import { loadArmyKit } from '../../library/rulesets';
import { yamlNameOf } from '../download';

export const armyFileOf = (kit: ArmyKit, army: unknown): TextFile => ({
  name: yamlNameOf(kit.nameOf(army), 'army'),
  text: yamlOf(kit.fileOf(army)),
});

export async function armyFilesIn({ ruleset, setup }: BattleRecord): Promise<TextFile[]> {
  const { kit } = await loadArmyKit(ruleset);
  return kit.armiesOf(setup).map((army) => armyFileOf(kit, army));
}
