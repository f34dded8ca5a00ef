// The ways to pass a battle on.

import { useSignal } from '@preact/signals';
import { counted } from '../../core/words';
import { titleOf, writeBattle, type BattleFile } from '../../replay/battle-file';
import { download, downloadBattle, fileNameOf } from '../download';
import { Alert } from '../parts/alert';
import { Dialog } from '../parts/dialog';
import { offlinePageOf } from '../replay/offline-page';
import { pictureOf } from '../replay/picture';
import { sharedAddressOf } from '../route';
import type { Stage } from '../stage/stage';
import { messageOf } from '../words';
import { pack } from './link';
import { LinkField } from './link-field';
import { nameOfMoment } from './moments';
import { reportOf } from './report';

interface Shared {
  readonly moment: number;
  /** Null if the battle is too long for one. */
  readonly link: string | null;
}

function LinkDialog({ file, moment, link, close }: Shared & { file: BattleFile; close: () => void }) {
  const instead = link === null && (
    <button class="primary" onClick={() => downloadBattle(file)}>
      Download the file
    </button>
  );
  return (
    <Dialog title="Share this moment" close={close} actions={instead}>
      {link === null ? (
        <p>This battle is too long for a link. Send its file instead.</p>
      ) : (
        <>
          <p>
            <strong>{nameOfMoment(file.record, moment)}.</strong> The whole battle is inside the link, with
            its notes and both sides’ secrets. It opens for anyone who can reach Hivefront at this address.
          </p>
          <LinkField address={sharedAddressOf(link, moment)} />
          <small>
            It has {counted(link.length, 'character')}, which some chat programs cut short. If so, send the
            file or the web page.
          </small>
        </>
      )}
    </Dialog>
  );
}

interface Props {
  readonly file: BattleFile;
  readonly stage: Stage;
  /** Pauses, and gives the moment on the board. */
  readonly hold: () => number;
}

export function Ways({ file, stage, hold }: Props) {
  const { record, notes, caption } = file;
  const shared = useSignal<Shared | null>(null);
  const fault = useSignal('');

  async function link(): Promise<void> {
    shared.value = { moment: hold(), link: await pack('battle', writeBattle(record, notes, caption)) };
  }
  const save = async (ending: string, content: Blob | Promise<Blob>) =>
    download(fileNameOf(titleOf(file), record.seed, ending), await content);
  const report = () => new Blob([reportOf(file, stage.game)], { type: 'text/markdown' });
  const ways: readonly [label: string, detail: string, act: () => unknown][] = [
    ['Link…', 'Opens at this moment. It needs no server.', link],
    ['Battle file', 'For Hivefront, with its name and notes.', () => downloadBattle(file)],
    ['Web page', 'Plays anywhere, offline, with its notes.', () => save('html', offlinePageOf(file))],
    ['Report', 'In Markdown: losses, turns and notes.', () => save('md', report())],
    ['Picture', 'The board as it is now.', () => save('png', pictureOf(stage))],
  ];

  async function attempt(act: () => unknown): Promise<void> {
    fault.value = '';
    try {
      await act();
    } catch (error) {
      fault.value = messageOf(error);
    }
  }

  return (
    <>
      <ul class="ways">
        {ways.map(([label, detail, act]) => (
          <li>
            <button onClick={() => void attempt(act)}>{label}</button> <small>{detail}</small>
          </li>
        ))}
      </ul>
      {fault.value && <Alert>{fault}</Alert>}
      {shared.value && <LinkDialog file={file} {...shared.value} close={() => (shared.value = null)} />}
    </>
  );
}
