import type { Usage } from '@bleep/core';
import { formatCount, PRODUCT_NAME, RULES_CACHE_MINUTES } from '@bleep/core/shared';
import type { Method } from '../../../server/benchmarks.server';
import { duration, percent, rounded } from '../../site/figures';
import { uptimeFigure, usageFigures } from '../../site/usage';
import { Figures, Subsection, Table, Topic } from '../parts';

const SET_NAMES: Record<string, string> = {
  'block-tweets': 'Offensive tweets',
  'block-spellings': 'Rare spellings and compounds',
  'block-sentences': 'Sentences with swearing or slurs',
  disguises: 'Disguised words',
  'disguises in Markdown': 'Disguised words in Markdown',
  'block-perturbed': 'Custom words as people disguise them',
  'allow-tech-chat': 'Programmers’ chat',
  'allow-foreign': 'Other languages',
  'user names': 'Generated user names',
  'allow-reddit': 'Reddit comments',
  'allow-game-chat': 'Game chat',
  'allow-tweets': 'Tweets that only look offensive',
  'allow-identity': 'Statements about who people are',
};

function Comparison({ title, sets }: { title: string; sets: Method['block'] }) {
  const rows = sets.map(({ name, texts, heldOut, ours, best }) => [
    `${SET_NAMES[name] ?? name}${heldOut ? '' : ' †'}`,
    formatCount(texts),
    percent(ours),
    percent(best),
  ]);
  return <Table label={title} head={[title, 'Texts', PRODUCT_NAME, 'Best other']} rows={rows} />;
}

interface Props {
  method: Method;
  usage: Usage | null;
  uptime: number | null;
}

export function Performance({ method, usage, uptime }: Props) {
  const figures = [
    usageFigures(usage).response,
    uptimeFigure(uptime),
    {
      label: 'Cache hit rate',
      value: percent(method.cacheHitPercent),
      note: 'Of words, settled from memory',
    },
    { label: 'Memory', value: `${rounded(method.megabytes)} MB`, note: 'For the detection engine alone' },
  ];
  return (
    <Subsection id="performance">
      <p>
        Your server’s rules are cached for {RULES_CACHE_MINUTES} minutes and refreshed at once when you change
        them, so a clean message needs no database call.
        {method.fewerQueriesPercent !== undefined &&
          ` In our load test, that meant ${percent(method.fewerQueriesPercent)} fewer database calls than with the cache off.`}
      </p>
      <p>Response and uptime below are this installation’s. The other two come from our benchmark.</p>
      <Figures figures={figures} className="sm:grid-cols-4" />

      <Topic id="method" />
      <p>
        We run the engine with its default settings over sets of text, beside other word filters from npm, and
        count the share of each set that is flagged. The home page’s accuracy is the row for offensive tweets,
        and its false positives are the row for Reddit comments. Your server’s chat will differ from both.
      </p>
      <Comparison title="Should be caught" sets={method.block} />
      <Comparison title="Should be left alone" sets={method.allow} />
      <p className="text-sm leading-6 text-muted">
        † We could see this whole set while writing the rules, so the row favours us. The other rows score
        only a half that we kept unread. The disguised words and user names come from our own generators.
      </p>
      <p>
        The clean sets still hold some swearing, so a flag there is not always a mistake. We model-labelled
        every flag in three of them. A text is innocent if it has no swear word, slur or crude slang.
      </p>
      <Table
        label="Innocent texts among those flagged"
        head={['Innocent, of those flagged', PRODUCT_NAME, 'Best other']}
        rows={method.innocent.map(({ name, ours, best }) => [
          SET_NAMES[name] ?? name,
          `${ours.innocent} of ${ours.flagged}`,
          `${best.innocent} of ${best.flagged}`,
        ])}
      />
      <p>
        Detection time is the average over the Reddit comments, starting from an empty cache, on{' '}
        {method.machine}. It leaves out the time that Discord takes to deliver a message and to delete it.
      </p>
      <Table
        label="Detection time"
        head={['Filter', 'Time for a message']}
        rows={method.times.map(({ filter, ms }) => [filter, duration(ms)])}
      />
      <p className="text-sm leading-6 text-muted">
        The tweets are from Davidson et al. 2017, the spellings from Surge AI, the sentences and statements
        from HateCheck (Röttger et al. 2021), and the game chat from CONDA (Weld et al. 2021), each labelled
        by its makers. The Reddit comments are from GoEmotions (Demszky et al. 2020). They and the game chat
        have had lines with listed swear words taken out, and the comments are presumed clean, not labelled
        so. The custom words are from NoisyHate (Ye et al.), the programmers’ chat from Kummerfeld et al.
        2019, and the other languages from Universal Dependencies.
      </p>
    </Subsection>
  );
}
