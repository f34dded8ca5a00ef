// One party on the desk: its members, the form and sheet of the one in hand, and the encounters.

import type { Company } from '../../engine/maker';
import { Portrait, Standing } from '../armies/marks';
import { downloadYaml } from '../download';
import { complain } from '../lists/notice';
import { Saving } from '../lists/saving';
import { TypedField } from '../lists/typed-field';
import { readAs } from '../opening/given-file';
import { FileButton } from '../parts/file-button';
import { UndoButtons, useUndoKeys } from '../parts/undo-controls';
import { makerAddressOf, rulesAddressOf } from '../route';
import { Checks } from './checks';
import type { PartyDesk } from './desk';
import { Encounters } from './encounters';
import { Form } from './form';
import { PrintedSheets, usePrinting } from './printing';
import { Sheet } from './sheet';

/** The characters in these files join the party, or none does. */
export function recruit(desk: PartyDesk, files: readonly File[]): void {
  Promise.all(files.map(async (file) => desk.game.read(await readAs(file, 'army'))))
    .then((parties) => desk.add(...parties.flatMap(({ members }) => members)))
    .catch(complain);
}

function Members({ desk }: { desk: PartyDesk }) {
  const { game, list } = desk;
  return (
    <nav class="members" aria-label="Members">
      <ul>
        {list.members.map((member, at) => {
          const { art, kind, problems } = game.sheetOf(member);
          return (
            <li>
              <button aria-current={at === desk.at.value} onClick={() => desk.select(at)}>
                <Portrait art={art} faction={game.ruleset} />
                <span>
                  {member.name ?? kind}
                  {member.count > 1 && ` ×${member.count}`}
                  {problems.length > 0 ? (
                    <Standing problems={problems} />
                  ) : (
                    member.name && <small>{kind}</small>
                  )}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
      <div class="row">
        <button onClick={() => desk.addRolled()}>Roll a character</button>
        <button onClick={() => desk.add(game.maker.blank(game.setup))}>Add a blank one</button>
        <FileButton label="Add from a file…" multiple open={(...files) => recruit(desk, files)} />
      </div>
    </nav>
  );
}

function Naming({ desk, print }: { desk: PartyDesk; print: (party: Company) => void }) {
  const { game, character, list } = desk;
  const { kind, problems } = game.sheetOf(character);
  const alone = { name: game.nameOf(character), members: [character] };
  return (
    <header class="naming">
      <h2 class="unseen">{alone.name}</h2>
      <TypedField
        class="title-field"
        desk={desk}
        label="Character name"
        placeholder={`Name this ${kind}`}
        value={character.name ?? ''}
        enter={(name) => desk.change({ ...character, name: name || undefined }, 'name')}
      />
      <span role="status">
        <Standing problems={problems} />
      </span>
      <div class="row">
        <label class="field">
          How many
          <TypedField
            desk={desk}
            label="How many"
            inputMode="numeric"
            value={String(character.count)}
            enter={(text) =>
              /^\d+$/.test(text) && desk.change({ ...character, count: Number(text) }, 'count')
            }
          />
        </label>
        <button onClick={() => desk.duplicate()}>Duplicate</button>
        <button onClick={() => downloadYaml(game.fileOf(alone))}>Export</button>
        <button onClick={() => print({ ...list, members: [character] })}>Print</button>
        <button
          class="drastic"
          disabled={list.members.length === 1}
          title="A party has at least one member"
          onClick={() => desk.remove()}
        >
          Remove
        </button>
      </div>
    </header>
  );
}

const SHORTCUTS = { 'Roll a check': '.checks', 'Try an encounter': '.trying' };

function leapTo(selector: string): void {
  const part = document.querySelector(selector);
  if (part instanceof HTMLDetailsElement) part.open = true;
  part?.scrollIntoView();
  part?.querySelector<HTMLElement>('summary, button')?.focus({ preventScroll: true });
}

/** On a phone, these lie below the whole form. */
const Shortcuts = () => (
  <div class="row shortcuts">
    {Object.entries(SHORTCUTS).map(([label, selector]) => (
      <button onClick={() => leapTo(selector)}>
        {label} <span aria-hidden="true">↓</span>
      </button>
    ))}
  </div>
);

export function PartyPage({ desk }: { desk: PartyDesk }) {
  const { game, list } = desk;
  const [printing, print] = usePrinting(desk);
  useUndoKeys(desk);
  return (
    <>
      <header class="masthead">
        <a class="button" href={makerAddressOf(game.ruleset)}>
          All parties
        </a>
        <h1>{game.title}</h1>
        <Saving desk={desk} />
        <div class="row">
          <UndoButtons desk={desk} />
          <button onClick={() => desk.download()}>Export party</button>
          <button onClick={() => print(list)}>Print party</button>
          <a class="button" href={rulesAddressOf(game.ruleset)}>
            Rules
          </a>
        </div>
      </header>
      <main class="party">
        <div class="company">
          <TypedField
            class="title-field"
            desk={desk}
            label="Party name"
            value={list.name}
            enter={(name) => name && desk.rename(name)}
          />
          <Members desk={desk} />
          <Shortcuts />
        </div>
        <div class="making" key={desk.at.value}>
          <Naming desk={desk} print={print} />
          <Form desk={desk} />
        </div>
        <div class="reading" role="region" aria-label="Sheet and checks" tabIndex={0}>
          <Sheet game={game} character={desk.character}>
            <Checks desk={desk} />
          </Sheet>
        </div>
        <section class="trying">
          <h2>Try an encounter</h2>
          <Encounters game={game} party={list} />
        </section>
      </main>
      {printing && <PrintedSheets game={game} party={printing} />}
    </>
  );
}
