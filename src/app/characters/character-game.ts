// All that one game of characters brings to the maker, and its parties as files.

import type { ArmyKit } from '../../engine/army-kit';
import type { CharacterSheet, Company, Maker, Named } from '../../engine/maker';
import { yamlOf } from '../../library/drafts/write';
import { FileError } from '../../library/file-error';
import { checkSigned, loadScenario, open } from '../../library/load';
import { loadArmyKit, loadMaker, shelfOf, type RulesetArmies, type RulesetId } from '../../library/rulesets';
import type { TextFile } from '../../library/text-file';
import { slugOf } from '../download';
import { recordOf, SHELVES, type Shelved } from '../keeping/shelf';
import { rulesInForce } from '../keeping/rules-in-force';
import { messageOf } from '../words';

export class CharacterGame {
  readonly title: string;
  readonly kit: ArmyKit;

  private constructor(
    readonly ruleset: RulesetId,
    readonly maker: Maker,
    private readonly armies: RulesetArmies,
    /** Gives the figures that characters are judged by. */
    readonly setup: unknown,
  ) {
    this.title = shelfOf(ruleset).title;
    this.kit = armies.kit;
  }

  static async load(ruleset: RulesetId): Promise<CharacterGame> {
    const [maker, armies] = await Promise.all([loadMaker(ruleset), loadArmyKit(ruleset)]);
    const { setup } = await loadScenario(armies.kit.tables[0]!, { inForce: rulesInForce.value });
    return new CharacterGame(ruleset, maker, armies, setup);
  }

  /** A preset or a file. Throws its first fault. */
  read(given: string | TextFile): Company {
    const { source, id } = open('army', given);
    checkSigned(source);
    if (id !== this.ruleset)
      throw new FileError(source.file, null, `This is for ${shelfOf(id).title}, and not ${this.title}.`);
    return this.armies.readArmyFor(this.setup, source) as Company;
  }

  /** The party, or why it cannot be had. */
  partyIn({ kept }: Shelved): Company | string {
    try {
      return kept ? this.read(kept) : 'This party’s record is damaged, or is from a newer Hivefront.';
    } catch (error) {
      return messageOf(error);
    }
  }

  fileOf(party: Company): TextFile {
    const text = yamlOf({ ...this.kit.fileOf(party), ruleset: this.ruleset });
    return { name: `${slugOf(party.name) || 'party'}.yaml`, text };
  }

  /** Without the places that its members take on some other table. */
  fielded(party: Company): TextFile {
    const [lined] = this.kit.armiesOf(this.kit.withArmies(this.setup, [party, party]));
    return this.fileOf(lined as Company);
  }

  recordFor(party: Company): string {
    return recordOf({ name: party.name, text: this.fileOf(party).text });
  }

  /** Keeps a good file as it was written, and gives its id. */
  admit(file: TextFile): string {
    return SHELVES.army.admit(recordOf({ name: this.read(file).name, text: file.text }));
  }

  sheetOf(character: Named): CharacterSheet {
    return this.maker.sheetOf(character, this.setup);
  }

  nameOf(character: Named): string {
    return character.name ?? this.sheetOf(character).kind;
  }
}
