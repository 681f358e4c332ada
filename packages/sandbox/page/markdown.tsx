import { parse } from 'discord-markdown-parser';
import { createElement, Fragment, type ReactNode, useMemo, useState } from 'react';
import { channelName, personName, type Scene, useScene } from './scene';

type Node = ReturnType<typeof parse>[number];

const TAGS: Record<string, string> = {
  strong: 'strong',
  em: 'em',
  underline: 'u',
  strikethrough: 's',
  inlineCode: 'code',
  codeBlock: 'pre',
  blockQuote: 'blockquote',
  subtext: 'small',
};

function Spoiler({ children }: { children: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  if (isOpen) return <span className="spoiler">{children}</span>;
  return (
    <button type="button" className="spoiler" onClick={() => setOpen(true)}>
      Spoiler
    </button>
  );
}

function mentionOf(scene: Scene, { type, id, name }: Node): string | undefined {
  if (type === 'user') return `@${personName(scene, id)}`;
  if (type === 'channel') return `#${channelName(scene, id)}`;
  if (type === 'role')
    return `@${scene.guild.roles.find((role) => role.id === id)?.name.replace('@', '') ?? 'deleted-role'}`;
  if (type === 'slashCommand') return `/${name}`;
  return type === 'everyone' || type === 'here' ? `@${type}` : undefined;
}

function render(scene: Scene, node: Node | Node[] | string | undefined): ReactNode {
  if (typeof node !== 'object') return node;
  if (Array.isArray(node)) return createElement(Fragment, null, ...node.map((each) => render(scene, each)));
  const mention = mentionOf(scene, node);
  if (mention) return <span className="mention">{mention}</span>;
  const inner = render(scene, node.content);
  if (/^https?:\/\//.test(node.target ?? '')) {
    return (
      <a href={node.target} target="_blank" rel="noreferrer">
        {inner}
      </a>
    );
  }
  switch (node.type) {
    case 'br':
    case 'newline':
      return '\n';
    case 'spoiler':
      return <Spoiler>{inner}</Spoiler>;
    case 'heading':
      return <strong className="heading">{inner}</strong>;
    case 'emoji':
      return `:${node.name}:`;
    case 'twemoji':
      return node.name;
    case 'timestamp':
      return new Date(node.timestamp * 1000).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
    default:
      return createElement(TAGS[node.type] ?? Fragment, null, inner);
  }
}

/** Discord's markup as React elements, so that whatever was typed stays text. */
export function Markdown({ text }: { text: string }) {
  const tree = useMemo(() => parse(text, 'extended'), [text]);
  return <div className="markdown">{render(useScene(), tree)}</div>;
}
