import { COMMANDS } from '@bleep/core/shared';
import MiniSearch from 'minisearch';
import { commandAnchor, optionWords } from './command-filter';
import { QUESTIONS, SECTIONS, SUBSECTION_TITLES, TOPICS } from './outline';
import { formsOf } from './word-forms';

interface Passage {
  id: string;
  title: string;
  keywords: string;
  text: string;
}

interface SearchResult {
  anchor: string;
  title: string;
  /** The text around the first word that matched. */
  detail: string;
}

const MAX_RESULTS = 20;
const SHORTEST_ENDING = 4;
const WORDS_BEFORE = 4;
const DETAIL_LENGTH = 160;

/** Every heading, with no text yet. */
function headings(): Passage[] {
  const titled = (titles: Record<string, string>) =>
    Object.entries(titles).map(([id, title]) => ({ id, title, keywords: '', text: '' }));
  return [
    ...Object.entries(SECTIONS).map(([id, { title }]) => ({ id, title, keywords: '', text: '' })),
    ...titled(SUBSECTION_TITLES),
    ...Object.entries(TOPICS).map(([id, { title, also }]) => ({ id, title, keywords: also, text: '' })),
    ...titled(QUESTIONS),
  ];
}

/** From the catalogue, because the page holds only those that its filter lets through. */
const commands = (): Passage[] =>
  COMMANDS.map((command) => {
    const { name, description, tags = [], parameters, examples } = command;
    // A name runs its words together, and is found by the later ones too.
    const endings = [...name.slice(SHORTEST_ENDING)].map((_, at) => name.slice(at + 1));
    return {
      id: commandAnchor(name),
      title: `/${name}`,
      keywords: [...tags, ...endings, ...optionWords(command)].join(' '),
      text: [description, ...parameters.map((one) => `${one.name}: ${one.description}`), ...examples].join(
        '. ',
      ),
    };
  });

/** Gives each heading the text between it and the next. */
function readPassages(page: Element): Passage[] {
  const passages = new Map(headings().map((passage) => [passage.id, passage]));
  let current: Passage | undefined;
  function visit(node: Node) {
    if (!(node instanceof Element)) {
      if (current && node instanceof Text) current.text += node.data;
      return;
    }
    if (node.id.startsWith('command-')) return;
    current = passages.get(node.id) ?? current;
    if (node.matches('[aria-hidden], summary') || node.textContent === current?.title) return;
    node.childNodes.forEach(visit);
    if (current && !node.matches('a, b, code, em, strong')) current.text += ' ';
  }
  visit(page);
  return [...passages.values()];
}

function excerpt(text: string, terms: string[]): string {
  const words = text.trim().split(/\s+/);
  const at = words.findIndex((word) => terms.some((term) => word.toLowerCase().includes(term)));
  const start = Math.max(0, at - WORDS_BEFORE);
  return `${start ? '…' : ''}${words.slice(start).join(' ').slice(0, DETAIL_LENGTH)}`;
}

/** Indexes the page as it was rendered, so that what can be read can be found. */
export function indexDocs(page: Element) {
  const index = new MiniSearch<Passage>({
    fields: ['title', 'keywords', 'text'],
    storeFields: ['title', 'text'],
    searchOptions: { boost: { title: 8, keywords: 3 }, prefix: true, combineWith: 'AND' },
  });
  index.addAll([...readPassages(page), ...commands()]);
  return {
    search(query: string): SearchResult[] {
      const words: string[] = MiniSearch.getDefault('tokenize')(query.toLowerCase()).filter(Boolean);
      const queries = words.map((word) => ({ combineWith: 'OR' as const, queries: formsOf(word) }));
      const exact = index.search({ combineWith: 'AND', queries });
      return (exact.length ? exact : index.search(query, { fuzzy: 0.2 }))
        .slice(0, MAX_RESULTS)
        .map(({ id, title, text, terms }) => ({ anchor: id, title, detail: excerpt(text, terms) }));
    },
  };
}
