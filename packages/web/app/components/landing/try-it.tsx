import {
  DEFAULT_SETTINGS,
  LANGUAGE_LABELS,
  type LanguageCode,
  LIMITS,
  STRICTNESS_LABELS,
} from '@bleep/core/shared';
import type { Severity } from '@profanity/filter-engine';
import { Lock } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { WIDTH } from '../site/frame';
import type { ExplainedVerdict } from '../site/verdict';
import { CONTROL } from '../ui/input';
import { Notice } from '../ui/notice';
import { Select } from '../ui/select';
import { Spinner } from '../ui/spinner';
import { TryItResult } from './try-it-result';

type Judge = (text: string, strictness: Severity) => ExplainedVerdict;

const EXAMPLES = [
  'b u l l s h i t',
  'ƒüçk off',
  'you asshle',
  'cocktails in Sussex',
  'shiitake risotto',
  'damn, nice shot',
];

export function TryIt({ sample }: { sample: ExplainedVerdict }) {
  const [text, setText] = useState(sample.text);
  const [strictness, setStrictness] = useState(DEFAULT_SETTINGS.strictness);
  const [language, setLanguage] = useState<LanguageCode | ''>('');
  const [wanted, setWanted] = useState(false);
  const [judges, setJudges] = useState<Record<string, Judge | 'failed'>>({});
  const judge = judges[language];
  const load = () => setWanted(true);

  useEffect(() => {
    if (!wanted) return;
    void import('./browser-engine')
      .then(({ loadJudge }) => loadJudge(language))
      .catch(() => 'failed' as const)
      .then((loaded) => setJudges((others) => ({ ...others, [language]: loaded })));
  }, [wanted, language]);

  const verdict = useMemo(() => {
    if (typeof judge === 'function') return judge(text, strictness);
    const isSample = text === sample.text && strictness === DEFAULT_SETTINGS.strictness && !language;
    return isSample ? sample : undefined;
  }, [judge, text, strictness, language, sample]);

  function enter(value: string) {
    load();
    setText(value);
  }

  return (
    <section id="try-it" aria-labelledby="try-it-title" className="bg-accent">
      <div
        className={`${WIDTH} grid gap-x-16 gap-y-6 py-14 lg:grid-cols-[22rem_1fr] lg:grid-rows-[auto_1fr] lg:py-24`}
      >
        <div className="text-on-accent">
          <h2
            id="try-it-title"
            className="text-4xl leading-none font-extrabold tracking-[-0.035em] sm:text-6xl"
          >
            Go on, try to fool it.
          </h2>
          <p className="mt-5 text-lg leading-relaxed">
            Type anything, rude or innocent. This is the same engine that the bot runs.
          </p>
        </div>
        <div className="flex min-w-0 flex-col rounded-2xl bg-surface p-4 shadow-pop sm:p-6 lg:row-span-2">
          <div className="mb-3 flex flex-wrap items-center gap-2 noscript:hidden">
            <label htmlFor="try-it-text" className="mr-auto shrink-0 text-sm font-semibold max-sm:sr-only">
              Your message
            </label>
            <Select
              aria-label="Language"
              className="max-sm:w-full"
              value={language}
              onChange={(event) => {
                load();
                setLanguage(event.target.value as LanguageCode | '');
              }}
            >
              <option value="">English</option>
              {Object.entries(LANGUAGE_LABELS).map(([code, label]) => (
                <option key={code} value={code}>
                  With {label}
                </option>
              ))}
            </Select>
            <Select
              aria-label="Strictness"
              className="max-sm:w-full"
              value={strictness}
              onChange={(event) => {
                load();
                setStrictness(event.target.value as Severity);
              }}
            >
              {Object.entries(STRICTNESS_LABELS).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </Select>
          </div>
          {/* Spell checking is off because some browsers send the text away for it. */}
          <textarea
            id="try-it-text"
            rows={2}
            value={text}
            maxLength={LIMITS.messageLength}
            spellCheck={false}
            autoComplete="off"
            autoCapitalize="off"
            onFocus={load}
            onChange={(event) => enter(event.target.value)}
            className={`${CONTROL} mb-4 resize-none py-3 noscript:hidden sm:text-lg!`}
          />
          <div className="min-h-44 flex-1">
            {verdict ? (
              <TryItResult {...verdict} />
            ) : judge === 'failed' ? (
              <Notice tone="bad" role="alert" title="The engine did not load">
                Check your connection, then reload the page.
              </Notice>
            ) : (
              <p role="status" className="flex items-center gap-2 text-muted">
                <Spinner /> Loading the engine…
              </p>
            )}
          </div>
          <p className="mt-4 flex gap-2 border-t pt-4 text-sm text-muted">
            <Lock className="mt-0.5 size-4 shrink-0" />
            <span className="noscript:hidden">It runs in your browser. What you type is sent nowhere.</span>
            <noscript>
              Turn on JavaScript to type your own. It runs in your browser, so the text is sent nowhere.
            </noscript>
          </p>
        </div>
        <ul
          aria-label="Examples"
          className="flex flex-wrap content-start gap-2 text-on-accent noscript:hidden"
        >
          {EXAMPLES.map((example) => (
            <li key={example}>
              <button
                type="button"
                onClick={() => enter(example)}
                className="h-9 rounded-lg border border-on-accent/45 px-3 text-sm font-medium outline-on-accent hover:bg-on-accent hover:text-accent"
              >
                {example}
              </button>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
