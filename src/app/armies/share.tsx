import { useSignal } from '@preact/signals';
import { addressOf } from '../route';
import { fileOf, type List } from './armoury';
import { Dialog } from './dialog';
import { pack } from './link';
import { complain } from './notice';

export function ShareButton({ list }: { list: List }) {
  const link = useSignal('');
  const outcome = useSignal('');

  async function share(): Promise<void> {
    outcome.value = '';
    link.value = new URL(addressOf('armies', await pack(fileOf(list).text)), location.href).href;
  }

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link.value);
      outcome.value = 'Copied.';
    } catch {
      outcome.value = 'This browser will not copy it for you. Select the link, and copy it yourself.';
    }
  }

  const copyButton = (
    <button class="primary" onClick={() => void copy()}>
      Copy link
    </button>
  );
  return (
    <>
      <button disabled={list.sheet.models === 0} onClick={() => void share().catch(complain)}>
        Share
      </button>
      {link.value && (
        <Dialog title="Share this army" close={() => (link.value = '')} actions={copyButton}>
          <p>
            The whole list is inside the link, as it stands now. It opens for anyone who can reach Hivefront
            at this address; if only you can, export the file instead.
          </p>
          <input
            aria-label="Link"
            readOnly
            value={link.value}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <p role="status">{outcome}</p>
        </Dialog>
      )}
    </>
  );
}
