import { type FormEvent, useEffect, useId, useRef, useState } from 'react';
import type { CommandOption } from '../src/schemas/commands';
import { act, type Command } from './api';
import { placeOf, type Scene, useScene } from './scene';

export const OPTION = {
  subcommand: 1,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  role: 8,
  number: 10,
  attachment: 11,
};

type Choices = { name: string; value: string | number }[];

function choicesFor({ guild }: Scene, option: CommandOption): Choices | undefined {
  const entities = {
    [OPTION.boolean]: ['true', 'false'].map((name) => ({ id: name, name })),
    [OPTION.user]: guild.members,
    [OPTION.role]: guild.roles,
    [OPTION.channel]: guild.channels.filter(({ type }) => option.channel_types?.includes(type) ?? true),
  }[option.type];
  return option.choices ?? entities?.map(({ id, name }) => ({ name, value: id }));
}

function Field({ command, option, typed }: { command: Command; option: CommandOption; typed?: string }) {
  const scene = useScene();
  const id = useId();
  const [suggestions, setSuggestions] = useState<Choices>([]);
  const { name, required, type } = option;
  const choices = choicesFor(scene, option);
  const bare = (text: unknown) => String(text).toLowerCase().replace(/^[#@]/, '');
  const chosen = choices?.find((choice) => [choice.name, choice.value].map(bare).includes(bare(typed)));
  const suggest = async (value: string) => {
    if (!option.autocomplete) return;
    const input = { ...placeOf(scene), name: command.name, focused: name, options: { [name]: value } };
    setSuggestions(await act('autocomplete', input).catch(() => []));
  };
  const kind = { [OPTION.integer]: 'number', [OPTION.number]: 'number', [OPTION.attachment]: 'file' }[type];
  return (
    <div className="option">
      <label htmlFor={id}>
        {name} {!required && <small>optional</small>}
      </label>
      {choices ? (
        <select id={id} name={name} required={required} defaultValue={chosen?.value}>
          <option value="" />
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.name}
            </option>
          ))}
        </select>
      ) : (
        <input
          {...{ id, name, required }}
          type={kind ?? 'text'}
          min={option.min_value}
          max={option.max_value}
          step="any"
          autoComplete="off"
          defaultValue={kind === 'file' ? undefined : typed}
          list={option.autocomplete ? `${id}-list` : undefined}
          onFocus={(event) => suggest(event.target.value)}
          onChange={(event) => suggest(event.target.value)}
        />
      )}
      <datalist id={`${id}-list`}>
        {suggestions.map(({ value }) => (
          <option key={value} value={value} />
        ))}
      </datalist>
      <small>{option.description}</small>
    </div>
  );
}

/** A file goes as base64, so that its bytes arrive as they were saved. */
async function optionValue(entry: FormDataEntryValue) {
  if (typeof entry === 'string') return entry || undefined;
  if (!entry.name) return undefined;
  const bytes = Array.from(new Uint8Array(await entry.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return { filename: entry.name, content: btoa(bytes.join('')), encoding: 'base64' };
}

export function CommandForm({
  command,
  values,
  onClose,
}: {
  command: Command;
  /** What was typed after the command's name. */
  values: Record<string, string>;
  onClose(): void;
}) {
  const scene = useScene();
  const form = useRef<HTMLFormElement>(null);
  const [isRunning, setRunning] = useState(false);
  useEffect(() => form.current?.querySelector<HTMLElement>('input, select')?.focus(), []);

  const run = async (event: FormEvent<HTMLFormElement>) => {
    event.preventDefault();
    const entries = [...new FormData(event.currentTarget)];
    setRunning(true);
    const options = await Promise.all(
      entries.map(async ([name, entry]) => ({ name, value: (await optionValue(entry)) ?? null })),
    );
    if (await scene.attempt(act('runCommand', { ...placeOf(scene), name: command.name, options }))) onClose();
    setRunning(false);
  };
  return (
    <form
      ref={form}
      className="panel"
      onSubmit={run}
      onKeyDown={(event) => event.key === 'Escape' && onClose()}
    >
      <p>
        <b>/{command.name}</b> <small>{command.description}</small>
      </p>
      <div className="options">
        {command.options?.map((option) => (
          <Field key={option.name} command={command} option={option} typed={values[option.name]} />
        ))}
      </div>
      <div className="controls end">
        <button type="button" className="button" onClick={onClose}>
          Cancel
        </button>
        <button type="submit" className="button primary" disabled={isRunning}>
          Run
        </button>
      </div>
    </form>
  );
}
