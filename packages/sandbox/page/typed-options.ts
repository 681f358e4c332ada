/** A name and a colon, but not the start of a link. */
const NAMED = /^([a-z_]+):(?!\/\/)/i;

/**
 * Reads what follows a command's name. An option's name and a colon begin its value, which runs to the next such
 * name. Text before any name belongs to the first option. `unknown` is a name that the command does not have.
 */
export function readTypedOptions(
  typed: string,
  names: string[],
): { values: Record<string, string>; isNamed: boolean; unknown?: string } {
  const values: Record<string, string> = {};
  let current = names[0];
  let isNamed = false;
  for (const word of typed.split(/(?<=\s)/)) {
    const name = NAMED.exec(word)?.[1]?.toLowerCase();
    if (name && !names.includes(name)) return { values: {}, isNamed, unknown: name };
    const begins = name !== undefined && !(name in values);
    if (begins) current = name;
    isNamed ||= begins;
    if (current) values[current] = (values[current] ?? '') + word.slice(begins ? name.length + 1 : 0);
  }
  const given = Object.entries(values).map(([name, value]) => [name, value.trim()]);
  return { values: Object.fromEntries(given.filter(([, value]) => value)), isNamed };
}
