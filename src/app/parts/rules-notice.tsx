import '../styles/notice.css';
import { putInForce, rulesInForce, rulesRecord } from '../keeping/rules-in-force';
import { SHELVES } from '../keeping/shelf';

export function RulesNotice({ removable = true }: { removable?: boolean }) {
  const [file, record] = [rulesInForce.value, rulesRecord.value];
  if (record === null) return null;
  return (
    <div class="notice in-force">
      {file ? (
        <p>
          <strong>Your own rules are in force: {file.name}.</strong> They apply to every scenario of their
          game played from Home, where army limits and budgets are then not checked.
        </p>
      ) : (
        <p>
          <strong>Your own rules are damaged, or are from a newer Hivefront.</strong> The shipped rules apply.
        </p>
      )}
      {removable && (
        <>
          <button onClick={() => SHELVES.rules.download(record)}>Download</button>
          <button onClick={() => void putInForce(null)}>Back to the shipped rules</button>
        </>
      )}
    </div>
  );
}
