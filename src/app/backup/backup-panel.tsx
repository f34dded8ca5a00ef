import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { BACKUP_ENDING } from '../opening/given-file';
import type { Outcome } from '../opening/open-files';
import { FileButton } from '../parts/file-button';
import { OutcomeNote } from '../parts/outcome-note';
import { messageOf } from '../words';
import { downloadBackup } from './make';

export function BackupPanel({ open }: { open: (file: File) => void }) {
  const share = useSignal<number | null>(null);
  const outcome = useSignal<Outcome | null>(null);
  const promised = useSignal(false);
  // A page that is not served securely has no `storage`.
  useEffect(() => void navigator.storage?.persisted().then((kept) => (promised.value = kept)), []);

  async function backUp(): Promise<void> {
    if (share.value !== null) return;
    share.value = 0;
    outcome.value = await downloadBackup((done) => (share.value = done)).catch((error: unknown) => ({
      text: messageOf(error),
      bad: true,
    }));
    share.value = null;
  }

  return (
    <section class="backup" aria-label="Backup">
      <p>
        Your battles, armies, scenarios and rules are kept in this browser alone
        {promised.value ? ', until you clear its data.' : ', which may clear them to make room.'}
      </p>
      <div class="row">
        {share.value !== null && <progress aria-label="Backing up" value={share.value} />}
        <button onClick={() => void backUp()}>Back up everything</button>
        <FileButton label="Restore…" accept={BACKUP_ENDING} open={open} />
      </div>
      <OutcomeNote outcome={outcome.value} />
    </section>
  );
}
