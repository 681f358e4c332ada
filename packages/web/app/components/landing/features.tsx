import { formatCount, LANGUAGE_CODES, LIMITS, listLanguages, RETENTION } from '@bleep/core/shared';
import { ArrowUpRight } from 'lucide-react';
import { BypassArt, ChartArt, PardonArt, PrivacyArt, StrikesArt, WordsArt } from './feature-art';
import { Section } from './section';

const FEATURES = [
  {
    title: 'Escalation that you set',
    body: 'Delete only, add timeouts, or go as far as a ban. You choose the thresholds, and whether strikes expire.',
    anchor: 'moderation-system',
    Art: StrikesArt,
  },
  {
    title: 'Custom filters, previewed',
    body: `Add up to ${formatCount(LIMITS.words)} words, phrases and wildcards. See which ordinary words each would hit before you add it.`,
    anchor: 'custom-words',
    Art: WordsArt,
  },
  {
    title: 'Role and channel bypasses',
    body: 'Moderators are immune from the start. Exempt any other role, or a channel, category or thread.',
    anchor: 'bypass-system',
    Art: BypassArt,
  },
  {
    title: 'Live dashboard',
    body: 'Violations appear as they happen, with charts from a day to a year and a warning when a permission is missing.',
    anchor: 'dashboard',
    Art: ChartArt,
  },
  {
    title: 'A desk for moderators',
    body: 'Search and export the log, review appeals and reports, and pardon a wrong call. Moderators need a role, not Manage Server.',
    anchor: 'moderators',
    Art: PardonArt,
  },
  {
    title: 'Private by design',
    body: `Only the blocked word is stored, never the message. Log entries are deleted after ${RETENTION.violationDays} days.`,
    anchor: 'security-privacy',
    Art: PrivacyArt,
  },
];

export function Features() {
  return (
    <Section
      id="features"
      eyebrow="Features"
      title="Hard on trolls, fair to everyone else."
      lead={
        <>
          All of it is free, with no premium tier. It reads {listLanguages(LANGUAGE_CODES)}, and we tell you{' '}
          <a href="/docs#limits" className="link">
            what no word filter can do
          </a>
          .
        </>
      }
    >
      <ul className="grid gap-5 sm:grid-cols-2 lg:grid-cols-3">
        {FEATURES.map(({ title, body, anchor, Art }) => (
          <li
            key={title}
            className="group relative min-w-0 rounded-2xl border bg-surface p-2 shadow-card hover:border-line-strong"
          >
            <div
              aria-hidden="true"
              className="flex h-36 items-center justify-center rounded-xl bg-sunken px-5 sm:h-40"
            >
              <Art />
            </div>
            <div className="p-4">
              <h3 className="flex items-center justify-between text-lg font-bold tracking-tight">
                <a href={`/docs#${anchor}`} className="after:absolute after:inset-0">
                  {title}
                </a>
                <ArrowUpRight className="size-4 text-muted group-hover:text-accent-ink" />
              </h3>
              <p className="mt-1.5 leading-relaxed text-muted">{body}</p>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
