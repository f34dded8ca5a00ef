import '../styles/notice.css';
import { putInForce, rulesInForce } from '../rules-in-force';

export function RulesNotice({ removable = true }: { removable?: boolean }) {
  const file = rulesInForce.value;
  if (!file) return null;
  return (
    <div class="notice in-force">
      <p>
        <strong>Your own rules are in force: {file.name}.</strong> They apply to every scenario played from
        Home, where army limits and budgets are then not checked.
      </p>
      {removable && <button onClick={() => void putInForce(null)}>Back to the shipped rules</button>}
    </div>
  );
}
