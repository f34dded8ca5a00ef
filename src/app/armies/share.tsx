import { useSignal } from '@preact/signals';
import { complain, notice } from '../lists/notice';
import { Dialog } from '../parts/dialog';
import { addressOf } from '../route';
import { pack } from '../sharing/link';
import { LinkField } from '../sharing/link-field';
import { fileOf, type List } from './armoury';

export function ShareButton({ list }: { list: List }) {
  const link = useSignal<string | null>(null);

  async function share(): Promise<void> {
    link.value = await pack('army', fileOf(list).text);
    if (!link.value)
      notice.value = { text: 'This army is too large for a link. Export its file.', bad: true };
  }

  return (
    <>
      <button disabled={list.sheet.models === 0} onClick={() => void share().catch(complain)}>
        Share
      </button>
      {link.value && (
        <Dialog title="Share this army" close={() => (link.value = null)}>
          <p>
            The whole list is inside the link, as it stands now. It opens for anyone who can reach Hivefront
            at this address; if only you can, export the file instead.
          </p>
          <LinkField address={addressOf('armies', link.value)} />
        </Dialog>
      )}
    </>
  );
}
