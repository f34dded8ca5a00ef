import * as z from 'zod';
import type { Path } from '../engine/workshop';
import { Faults } from './faults';
import { FileError } from './file-error';
import { findFile } from './find-file';
import { essenceOf, findName, quote, toId, unknownName } from './names';
import { presetCalled } from './presets';
import { readBySchema } from './read-by-schema';
import { DEFAULT_RULESET, hasParties, RULESET_IDS, shelfOf, type RulesetId } from './rulesets';
import type { ReadPath, TextFile } from './text-file';
import { parseYaml, type Tree } from './yaml-tree';

const KEYS_SHOWN = 6;

const rulesetEntry = z.enum(RULESET_IDS).optional();

/** Armies that take the place of a scenario's own, by side. */
export type StandIns<Army> = readonly (Army | undefined)[];

const wrongGame = (what: string, own: RulesetId, other: RulesetId): string =>
  `${what} is for ${shelfOf(own).title}, and cannot be used in a game of ${shelfOf(other).title}.`;

interface Origin {
  readonly name: string;
  /** Absent where there are no paths to follow: in a preset, or in the app. */
  readonly readPath: ReadPath | undefined;
  readonly root: Tree;
  readonly standIns?: StandIns<Source>;
  /** Absent in a game of inches. */
  readonly symbol?: string;
}

/** A part of a player's file. It can be read by a schema, and knows where it is when something is wrong. */
export class Source {
  private constructor(
    private readonly origin: Origin,
    readonly tree: Tree,
    private readonly path: Path,
    private readonly line = tree.line,
  ) {}

  static parse(file: TextFile, readPath?: ReadPath): Source {
    const root = parseYaml(file);
    return new Source({ name: file.name, readPath, root }, root, []);
  }

  get file(): string {
    return this.origin.name;
  }

  /** The key that it, or the list that holds it, stands under; empty for the whole file. */
  get key(): string {
    return this.path.findLast((step) => typeof step === 'string') ?? '';
  }

  get label(): string {
    if (!this.key) return 'This file';
    return `${typeof this.path.at(-1) === 'number' ? 'An entry of ' : ''}\`${this.key}\``;
  }

  /** The game that it says it is for. Only the main game's armies have a faction, and they need say no more. */
  get ruleset(): RulesetId | undefined {
    return this.at('ruleset').read(rulesetEntry) ?? (this.has('faction') ? DEFAULT_RULESET : undefined);
  }

  /** Refuses it if it says that it is for another game. */
  within(game: RulesetId): this {
    const own = this.ruleset ?? game;
    if (own !== game) throw this.at('ruleset').error(wrongGame('This', own, game));
    return this;
  }

  /** It has to do with parties, and names no game. */
  unsigned(): FileError {
    const lines = RULESET_IDS.filter(hasParties).map((id) => `\`ruleset: ${id}\``);
    return this.error(`This file does not say what game it is for. Add ${lines.join(' or ')}.`);
  }

  /** The same scenario, with other armies on some of its sides. */
  withArmies(standIns: StandIns<Source>): Source {
    return new Source({ ...this.origin, standIns }, this.tree, this.path);
  }

  get symbol(): string | undefined {
    return this.origin.symbol;
  }

  measuredIn(symbol: string | undefined): Source {
    return new Source({ ...this.origin, symbol }, this.tree, this.path, this.line);
  }

  get hasKeys(): boolean {
    return this.tree.kind === 'map';
  }

  has(key: string): boolean {
    return this.at(key).tree.kind !== 'nothing';
  }

  /** The part down this path, which holds nothing if it was left out. */
  at(...path: readonly PropertyKey[]): Source {
    return path.reduce<Source>((source, step) => source.child(step), this);
  }

  items(): Source[] {
    if (this.tree.kind === 'list') return this.tree.items.map((_, index) => this.child(index));
    throw this.error(`${this.label} must be a list, written [a, b] or with a dash before each entry.`);
  }

  /** Each key as an id, spelled as in `known` if it is one of those, with what stands under it. */
  entries(known: readonly string[]): [string, Source][] {
    if (this.tree.kind === 'nothing') return [];
    if (this.tree.kind !== 'map') {
      const keys = known.slice(0, KEYS_SHOWN).join(', ');
      throw this.error(`${this.label} must be a set of \`key: value\` pairs, with keys such as ${keys}.`);
    }
    return [...this.tree.entries.values()].map(({ key }) => [
      findName(key, known) ?? toId(key),
      this.child(key),
    ]);
  }

  read<T>(schema: z.ZodType<T>): T {
    return readBySchema(this, schema);
  }

  checkEach<Item>(items: readonly Item[], check: (item: Item) => void): void {
    const faults = new Faults();
    for (const item of items) faults.attempt(() => check(item));
    faults.throwAny();
  }

  /** The army that is written here, or that this names. */
  army(): Source {
    return this.armyOr(this.standIn).measuredIn(this.symbol);
  }

  replacedArmy(): Source | undefined {
    return this.standIn && this.tree.kind !== 'nothing' ? this.armyOr().measuredIn(this.symbol) : undefined;
  }

  private get standIn(): Source | undefined {
    // An army stands at `sides`, its side, `army`.
    return this.origin.standIns?.[Number(this.path[1])];
  }

  private armyOr(standIn?: Source): Source {
    const { origin, tree } = this;
    const scenario = new Source(origin, origin.root, []);
    const game = scenario.ruleset ?? DEFAULT_RULESET;
    if (standIn || tree.kind !== 'text') return (standIn ?? this).within(game);
    const reference = tree.text.trim();
    const found = findFile('army', reference, { readPath: origin.readPath, ruleset: game, from: this.file });
    const elsewhere = (own: RulesetId) => {
      const advice = scenario.ruleset ? '' : ` This file names no game: add \`ruleset: ${own}\`.`;
      return this.error(wrongGame(quote(reference), own, game) + advice);
    };
    if (typeof found === 'string') {
      const unfetched = presetCalled(reference);
      if (unfetched) throw elsewhere(unfetched.ruleset);
      throw this.error(`The army ${quote(reference)} was not found. ${found}`);
    }
    const army = Source.parse(found.file, found.readPath);
    if (!scenario.ruleset && army.ruleset !== game) {
      if (army.ruleset) throw elsewhere(army.ruleset);
      if (army.has('members')) throw this.unsigned();
    }
    return army.within(game);
  }

  error(reason: string): FileError {
    return new FileError(this.file, this.line, reason, this.path);
  }

  /** Its key is none of `names`. */
  unknown(what: string, names: readonly string[], advice = ''): FileError {
    return this.error(`${unknownName(what, this.key, names)} ${advice}`.trimEnd());
  }

  private child(step: PropertyKey): Source {
    const { origin, tree, path } = this;
    const nothing: Tree = { kind: 'nothing', line: this.line };
    if (typeof step === 'number') {
      return new Source(origin, (tree.kind === 'list' && tree.items[step]) || nothing, [...path, step]);
    }
    const entry = tree.kind === 'map' ? tree.entries.get(essenceOf(String(step))) : undefined;
    return entry
      ? new Source(origin, entry.value, [...path, entry.key], entry.line)
      : new Source(origin, nothing, [...path, String(step)]);
  }
}
