import { type Problem, type Settings, severitiesInUse, TREATMENT_LABELS } from '../shared';

const TREATMENTS = Object.keys(TREATMENT_LABELS);

/** Settings that can be followed, but will not do what their admin probably means. */
export function findWarnings(settings: Settings): Problem[] {
  const problems: Problem[] = [];
  const warn = (message: string, cure: string) => problems.push({ level: 'warning', message, cure });
  if (settings.log_excerpt && !settings.log_channel_id)
    warn('Excerpts are on, but there is no log channel to show them in.', 'Choose a log channel.');
  if (settings.log_only) return problems;

  const severities = severitiesInUse(settings);
  const firmness = severities.map((one) => TREATMENTS.indexOf(settings.responses[one].message));
  const at = firmness.findIndex((value, index) => value < (firmness[index - 1] ?? 0));
  if (at > 0) {
    warn(
      `A message with a ${severities[at]} word is treated more gently than one with only a ${severities[at - 1]} word.`,
      'The most severe word decides, so give it a response that is at least as firm.',
    );
  }
  if (settings.ladder && severities.every((one) => !settings.responses[one].strikes))
    warn('No response earns a strike, so nobody reaches the ladder.', 'Give a severity some strikes.');
  return problems;
}
