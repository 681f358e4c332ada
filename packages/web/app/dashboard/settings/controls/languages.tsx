import { LANGUAGE_LABELS, type LanguageCode, SETTINGS } from '@bleep/core/shared';
import { Checkboxes } from '../checkboxes';
import type { ControlProps } from '../fields';

export default function Languages({ form, view: { language } }: ControlProps) {
  const { label, help } = SETTINGS.languages;
  const chosen = form.draft.languages;
  return (
    <Checkboxes
      label={label}
      hint={
        <>
          {help}{' '}
          {language && !chosen.includes(language) && (
            <span className="font-medium text-warn">
              Suggested: {LANGUAGE_LABELS[language]}, your server’s language in Discord.
            </span>
          )}
        </>
      }
      choices={Object.entries(LANGUAGE_LABELS)}
      chosen={chosen}
      onChange={(codes) => form.set('languages', codes as LanguageCode[])}
    />
  );
}
