import type { APIEmbed } from 'discord-api-types/v10';
import { ArrowUpRight } from 'lucide-react';
import type { Component } from '../src/schemas/components';
import { act } from './api';
import { Markdown } from './markdown';
import { actorOf, type Scene, useScene } from './scene';

export function Embed({ embed }: { embed: APIEmbed }) {
  const borderColor = embed.color ? `#${embed.color.toString(16).padStart(6, '0')}` : undefined;
  return (
    <div className="embed" style={{ borderColor }}>
      {embed.author && <small>{embed.author.name}</small>}
      {embed.title && <strong>{embed.title}</strong>}
      {embed.description && <Markdown text={embed.description} />}
      {embed.fields && (
        <dl>
          {embed.fields.map(({ name, value, inline }) => (
            <div key={name + value} data-inline={inline}>
              <dt>{name}</dt>
              <dd>
                <Markdown text={value} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {embed.footer && <small>{embed.footer.text}</small>}
    </div>
  );
}

/** What a select menu offers: its own options, or the guild's people, roles or channels. */
export function menuOptions({ guild }: Scene, menu: Component): { label: string; value: string }[] {
  const { members, roles, channels } = guild;
  const entities = { 5: members, 6: roles, 7: [...members, ...roles], 8: channels }[menu.type] ?? [];
  return menu.options ?? entities.map(({ id, name }) => ({ label: name, value: id }));
}

const BUTTON_STYLES = ['', 'primary', '', 'success', 'danger'];

export function Control({ messageId, component }: { messageId: string; component: Component }) {
  const scene = useScene();
  const { custom_id: id = '', label, url, disabled, placeholder = 'Make a selection' } = component;
  const target = { ...actorOf(scene), messageId };
  if (url) {
    return (
      <a className="button" href={url} target="_blank" rel="noreferrer">
        {label} <ArrowUpRight />
      </a>
    );
  }
  if (component.type === 2) {
    const click = () => scene.attempt(act('clickButton', { ...target, button: id }));
    return (
      <button
        type="button"
        className={`button ${BUTTON_STYLES[component.style ?? 0]}`}
        disabled={disabled}
        onClick={click}
      >
        {label ?? component.emoji?.name}
      </button>
    );
  }
  const choose = (value: string) =>
    scene.attempt(act('selectOptions', { ...target, menu: id, values: [value] }));
  return (
    <select
      aria-label={placeholder}
      value=""
      disabled={disabled}
      onChange={(event) => choose(event.target.value)}
    >
      <option value="" disabled>
        {placeholder}
      </option>
      {menuOptions(scene, component).map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}
