/**
 * Reads what follows a command's name as Discord's client does. An option's name and a colon begin its value,
 * which runs to the next such name. Text before any name belongs to the first option.
 */
export function readTypedOptions(
  typed: string,
  names: string[],
): { values: Record<string, string>; isNamed: boolean } {
  const values: Record<string, string> = {};
  let current = names[0];
  let isNamed = false;
  for (const word of typed.split(/(?<=\s)/)) {
    const name = names.find((one) => word.startsWith(`${one}:`) && !(one in values));
    current = name ?? current;
    isNamed ||= name !== undefined;
    if (current) values[current] = (values[current] ?? '') + word.slice(name ? name.length + 1 : 0);
  }
  const given = Object.entries(values).map(([name, value]) => [name, value.trim()]);
  return { values: Object.fromEntries(given.filter(([, value]) => value)), isNamed };
}
