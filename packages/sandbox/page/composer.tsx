import { SendHorizontal } from 'lucide-react';
import { type FormEvent, type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { act, type Command } from './api';
import { CommandForm, OPTION } from './command-form';
import { CHANNEL, COMMAND, placeOf, useScene } from './scene';
import { readTypedOptions } from './typed-options';
import { WAYS, type WayName, wayOf } from './ways';

const EXAMPLES = [
  ['A disguise', 'you f.u.c.k'],
  ['A look-alike', 'a classic from Scunthorpe'],
  ['Commands', '/'],
] as const;

/** Discord offers each subcommand as a command of its own. */
function withSubcommands(command: Command): Command[] {
  const subcommands = command.options?.filter(({ type }) => type === OPTION.subcommand) ?? [];
  if (!subcommands.length) return [command];
  return subcommands.map(({ name, description, options }) => ({
    ...command,
    name: `${command.name} ${name}`,
    description,
    options,
  }));
}

export function Composer() {
  const scene = useScene();
  const { channel, person, attempt, refuse } = scene;
  const commands = scene.commands.filter(({ type }) => type === COMMAND.slash).flatMap(withSubcommands);
  const [wayName, setWayName] = useState<WayName>('message');
  const hasWays = channel && channel.type !== CHANNEL.forum;
  const way = wayOf(hasWays ? wayName : 'message');
  const [text, setText] = useState('');
  const [cursor, setCursor] = useState(0);
  const [open, setOpen] = useState<{ command: Command; values: Record<string, string> }>();
  const input = useRef<HTMLInputElement>(null);

  // biome-ignore lint/correctness/useExhaustiveDependencies: it is ready again in a new channel, and after a form
  useEffect(() => {
    // On a phone that would raise the keyboard over the chat.
    if (!matchMedia('(pointer: coarse)').matches) input.current?.focus();
  }, [channel?.id, open]);

  const line = /^\/(.*)$/.exec(text.trimStart())?.[1]?.toLowerCase();
  const exact = commands.find(({ name }) => `${line} `.startsWith(`${name} `));
  const typed = exact
    ? text
        .trimStart()
        .slice(exact.name.length + 1)
        .trim()
    : '';
  const matches =
    line === undefined
      ? []
      : commands.filter((it) => it !== exact && !typed && it.name.includes(line.trim()));
  if (exact) matches.unshift(exact);
  const highlighted = matches[Math.min(cursor, matches.length - 1)];

  const type = (value: string) => {
    setText(value);
    setCursor(0);
    input.current?.focus();
  };
  /** Options that are written out in full run at once. Anything less opens the form, as does a file. */
  const start = async (command: Command) => {
    const { options = [] } = command;
    const names = options.map(({ name }) => name);
    if (typed && !names.length) return refuse(`/${command.name} takes no options.`);
    const { values, isNamed, unknown } = readTypedOptions(typed, names);
    if (unknown)
      return refuse(
        `/${command.name} has no option “${unknown}”. It has ${names.join(', ')}. For a text with a colon, send the command alone and use its form.`,
      );
    const isWhole = options.every(({ name, type, required }) =>
      name in values ? type !== OPTION.attachment : !required,
    );
    type('');
    if (options.length && !(isNamed && isWhole)) return setOpen({ command, values });
    if (!(await attempt(act('runCommand', { ...placeOf(scene), name: command.name, options: values }))))
      setText((current) => current || text);
  };
  /** A name that is only begun is completed, never run. */
  const choose = (command: Command) => (command === exact ? start(command) : type(`/${command.name} `));
  const submit = async (event: FormEvent) => {
    event.preventDefault();
    if (highlighted) return choose(highlighted);
    if (line !== undefined) return refuse(`There is no command /${line}. Type / alone to see them all.`);
    if (!text.trim()) return;
    type('');
    const call = (channel?.type === CHANNEL.forum ? WAYS.thread : way).send(scene, text);
    if (!(await attempt(call))) setText((current) => current || text);
  };
  const moveCursor = (event: KeyboardEvent) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === 'Escape') type('');
    if (!step || !matches.length) return;
    event.preventDefault();
    setCursor((cursor + step + matches.length) % matches.length);
  };

  if (open) return <CommandForm {...open} onClose={() => setOpen(undefined)} />;
  return (
    <form className="composer" onSubmit={submit}>
      {matches.length > 0 && (
        <div className="suggestions">
          {matches.map((command) => (
            <button
              key={command.name}
              ref={(button) => command === highlighted && button?.scrollIntoView({ block: 'nearest' })}
              type="button"
              className="row"
              aria-current={command === highlighted}
              tabIndex={-1}
              onClick={() => (command.options?.length ? start(command) : choose(command))}
            >
              <b>/{command.name}</b> <span>{command.description}</span>
            </button>
          ))}
        </div>
      )}
      <div className="examples">
        <small>Try</small>
        {EXAMPLES.map(([label, example]) => (
          <button key={label} type="button" onClick={() => type(example)}>
            {label}
          </button>
        ))}
        {hasWays && (
          <label>
            <small>Send as</small>
            <select value={wayName} onChange={(event) => setWayName(event.target.value as WayName)}>
              {Object.entries(WAYS).map(([name, { label }]) => (
                <option key={name} value={name}>
                  {label}
                </option>
              ))}
            </select>
          </label>
        )}
      </div>
      <div className="field">
        <input
          ref={input}
          id="message"
          aria-label="Message"
          placeholder={
            way.hint ?? `Message ${channel ? `#${channel.name}` : scene.state.bot.name} as ${person.name}`
          }
          autoComplete="off"
          maxLength={4000}
          value={text}
          onChange={(event) => type(event.target.value)}
          onKeyDown={moveCursor}
        />
        <button type="submit" className="icon" aria-label="Send">
          <SendHorizontal />
        </button>
      </div>
    </form>
  );
}
