/** A noun in each of the plural forms that a language has. `#` stands for the number. */
type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

export const MINUTES = { day: 1_440, hour: 60, minute: 1 };
const UNITS = ['day', 'hour', 'minute'] as const;

/** Numbers, plurals and durations as a language writes them. */
export function formatsOf(locale: string) {
  const rules = new Intl.PluralRules(locale);
  const number = (count: number) => count.toLocaleString(locale);
  return {
    number,
    plural: (count: number, forms: PluralForms) =>
      (forms[rules.select(count)] ?? forms.other).replace('#', number(count)),
    /** In the largest unit that divides it, and in the nominative. */
    duration(minutes: number) {
      const unit = UNITS.find((each) => minutes % MINUTES[each] === 0) ?? 'minute';
      return (minutes / MINUTES[unit]).toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' });
    },
  };
}
