import { COMMANDS } from '@bleep/core/shared';
import { QUESTIONS, SECTIONS, TOPICS } from './outline';

export interface SearchEntry {
  anchor: string;
  title: string;
  /** Shown under the title. */
  detail: string;
  /** Matched as well as the title, but ranked below it. */
  also: string;
}

const INDEX: SearchEntry[] = [
  ...Object.entries(SECTIONS).flatMap(([anchor, { title, description, subsections }]) => [
    { anchor, title, detail: description, also: description },
    ...Object.entries<string>(subsections).map(([id, name]) => ({
      anchor: id,
      title: name,
      detail: title,
      also: '',
    })),
  ]),
  ...Object.entries(TOPICS).map(([anchor, { title, section, also }]) => ({
    anchor,
    title,
    detail: SECTIONS[section].title,
    also,
  })),
  ...Object.entries(QUESTIONS).map(([anchor, title]) => ({
    anchor,
    title,
    detail: SECTIONS.troubleshooting.title,
    also: '',
  })),
  ...COMMANDS.map(({ name, description }) => ({
    anchor: `command-${name}`,
    title: `/${name}`,
    detail: description,
    also: description,
  })),
];

const fold = (text: string) => text.toLowerCase().replaceAll('’', "'");

/** Whether the text holds each word of the query, in any order and letter case. */
export function holdsWords(text: string, query: string): boolean {
  const folded = fold(text);
  return fold(query)
    .split(/\s+/)
    .every((word) => folded.includes(word));
}

export function searchDocs(query: string): SearchEntry[] {
  if (!query.trim()) return [];
  const rank = ({ title }: SearchEntry) => (holdsWords(title, query) ? 0 : 1);
  return INDEX.filter(({ title, also }) => holdsWords(`${title} ${also}`, query)).sort(
    (a, b) => rank(a) - rank(b),
  );
}
