/** The reader's words, with what it quotes from a file set apart. A field's own key gives way to its label. */
export function Reason({ text, label }: { text: string; label?: string }) {
  const parts = (label ? text.replace(/^`[^`]*`/, () => label) : text).split('`');
  return <>{parts.map((part, index) => (index % 2 ? <code>{part}</code> : part))}</>;
}
