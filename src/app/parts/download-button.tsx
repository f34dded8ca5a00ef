import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { BattleRecord } from '../../engine/record';
import { NO_CAPTION, NO_PLAY_NOTES } from '../../replay/battle-file';
import { downloadBattle } from '../download';

/** A screen that knows more of its battle than the record gives a way to download that too. */
export const Downloading = createContext((record: BattleRecord): unknown =>
  downloadBattle({ record, notes: NO_PLAY_NOTES, caption: NO_CAPTION }),
);

export function DownloadButton({ record }: { record: BattleRecord }) {
  const download = useContext(Downloading);
  return <button onClick={() => void download(record)}>Download battle</button>;
}
