import '../styles/masthead.css';
import '../styles/lab.css';
import '../styles/lab-answer.css';
import '../styles/lab-narrow.css';
import type { ReadonlySignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { capitalised } from '../../core/words';
import { RULESET_IDS, shelfOf } from '../../library/rulesets';
import { downloadText } from '../download';
import { rulesInForce } from '../keeping/rules-in-force';
import { FileButton } from '../parts/file-button';
import { useFileDrop } from '../parts/file-drop';
import { RulesNotice } from '../parts/rules-notice';
import { TaskButton } from '../parts/task-button';
import { addressOf, HOME, routeOf } from '../route';
import { loadPlots } from './chart';
import { keepCrew } from './crew';
import { optionsOf } from './fields';
import type { Lab } from './lab';
import { Labs } from './labs';
import type { Question } from './question';
import { reportOf } from './report';
import type { Run } from './run';
import { Status } from './status';
import { TermsForm } from './terms-form';

function Findings({ question, run }: { question: Question; run: Run }) {
  const sheet = useRef<HTMLDivElement>(null);
  const answer = run.answer.value;
  async function save() {
    const report = await reportOf(`Hivefront: ${question.asks}`, sheet.current!);
    downloadText(`hivefront-${question.id}-${run.terms.seed}.html`, report, 'text/html');
  }
  return (
    <div class="findings" ref={sheet}>
      <Status run={run}>{answer !== null && <TaskButton task={save}>Save report</TaskButton>}</Status>
      {answer !== null && <question.View answer={answer} run={run} />}
    </div>
  );
}

interface PageProps {
  readonly lab: Lab;
  readonly question: Question;
  readonly open: (files: readonly File[]) => void;
}

function Page({ lab, question, open }: PageProps) {
  const { desk, attempt, problem } = lab;
  const run = lab.runs.value.get(question);
  const findings = useRef<HTMLElement>(null);
  function submit(event: Event) {
    event.preventDefault();
    void attempt(() => {
      lab.ask(question);
      // On a narrow screen the answer is below the form.
      if (findings.current!.offsetTop > innerHeight / 2)
        requestAnimationFrame(() => findings.current?.scrollIntoView());
      else scrollTo(0, 0);
    });
  }
  return (
    <main>
      <h2>{question.asks}</h2>
      <form aria-label={question.name} onSubmit={submit}>
        <question.Form />
        <button class="primary large">{question.action}</button>
        {problem.value && (
          <p class="problem" role="alert" ref={(shown) => shown?.scrollIntoView({ block: 'nearest' })}>
            {problem}
          </p>
        )}
        {!question.exact && (
          <TermsForm
            desk={desk}
            withScenario={!question.ownScenario}
            attempt={(task) => void attempt(task)}
          />
        )}
        <div class="filing">
          <FileButton label="Open a file…" multiple open={(...files) => open(files)} />
          <small>{capitalised(desk.words.anArmy)}, a scenario or rules. Or drop them on the page.</small>
        </div>
      </form>
      <section aria-label="Answer" ref={findings} data-asked={run !== undefined}>
        <RulesNotice />
        {run ? (
          <Findings key={run} question={question} run={run} />
        ) : (
          <div class="promise">
            {question.promise.map((words) => (
              <p>{words}</p>
            ))}
            <p>
              The form is filled in already: press <strong>{question.action}</strong> to see.
            </p>
          </div>
        )}
      </section>
    </main>
  );
}

/** Milliseconds for the charts to be drawn again, and the page to be as long as it was. */
const REDRAWING = 150;

function LabScreen({ labs, address }: { labs: Labs; address: ReadonlySignal<string> }) {
  const lab = labs.shown.value;
  const { desk, questions } = lab;
  const asked = routeOf(address.value)?.id;
  const question = lab.question(asked);
  const { ruleset } = desk;
  useEffect(() => keepCrew(ruleset), [ruleset]);
  useEffect(() => void desk.catchUp().catch(lab.complain), [rulesInForce.value]);
  useEffect(() => {
    loadPlots();
    const timer = setTimeout(() => scrollTo(0, lab.scrolled), REDRAWING);
    return () => clearTimeout(timer);
  }, []);
  const open = (files: readonly File[]) => void labs.openFiles(asked, files);
  const drop = useFileDrop(open);
  return (
    <div class="lab" onClickCapture={() => (lab.scrolled = scrollY)} {...drop}>
      <header class="masthead">
        <a class="button" href={HOME}>
          Home
        </a>
        <h1>The Lab</h1>
        <div class="game">
          <select
            aria-label="Game"
            value={ruleset}
            onChange={({ currentTarget: { value } }) => void labs.visit(() => value)}
          >
            {optionsOf(RULESET_IDS.map((id) => [id, shelfOf(id).title]))}
          </select>
        </div>
        <nav aria-label="Questions">
          {questions.map((each) => (
            <a
              href={addressOf('lab', each.id)}
              aria-current={each === question && 'page'}
              onClick={() => (lab.problem.value = '')}
            >
              {each.name}
            </a>
          ))}
        </nav>
      </header>
      <Page key={`${ruleset} ${question.id}`} lab={lab} question={question} open={open} />
    </div>
  );
}

let opened: Labs | undefined;

export async function labScreen(address: ReadonlySignal<string>) {
  const labs = (opened ??= await Labs.open());
  await labs.arrive();
  return <LabScreen labs={labs} address={address} />;
}
