import { useSignal } from '@preact/signals';

/** An address on this site, to be copied. */
export function LinkField({ address }: { address: string }) {
  const link = new URL(address, location.href).href;
  const outcome = useSignal('');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      outcome.value = 'Copied.';
    } catch {
      outcome.value = 'This browser will not copy it for you. Select the link, and copy it yourself.';
    }
  }

  return (
    <div class="row link-field">
      <input
        aria-label="Link"
        readOnly
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <button class="primary" autofocus onClick={() => void copy()}>
        Copy link
      </button>
      <small role="status">{outcome}</small>
    </div>
  );
}
