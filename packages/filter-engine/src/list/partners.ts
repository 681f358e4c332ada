import { Trie } from '../lexicon/trie';
import { runAtOnce } from '../steps';
import { endingsByEar, inflect } from './inflect';
import { DEED } from './root';

// The words that people join to an insult. Even an entry as short as "ass" matches beside one of them.
// Each side has its own, or every name that ends in "man", "an" or "is" would be a compound.

const words = (list: string) => list.trim().split(/\s+/);

const EITHER = `xx you u ur your youre my this that these those lol lmao bro dude big little stupid fat dumb ugly total
  butt bum anal anus trash scum`;

const BEFORE = `a the his her such some what holy oh im its is are lil tiny huge lazy dirty filthy nasty stinky smelly
  cheap crazy smart lame punk broke absolute complete utter mega super ultra cyber gay queer black white mother
  mutha motha dog pig horse goat bull rat suck lick eat kiss jerk cam jew mr mrs sir captain king queen hot wet sexy hairy sweaty upthe
  inthe upyour upur inyour am dr love like want need lib noob weeb aint`;

const AFTER = 'me him them off up xo xd yourself urself less ness tastic headed faced jockies suk suc';

const NOUNS = `head face hole bag wad wit weed hat clown brain breath lip mouth nose boy boi girl lord stain stick sack
  nugget rag bucket dumpster monkey goblin bandit pirate jockey monger waffle wagon master slave tard freak knuckle
  cheese cheek crack juice hair nut skin load fest queen hound sniff flap job bait lover whit mongler womble`;

const VERBS =
  'suck lick munch eat kiss wipe gobble smoke ride slap bang pound guzzle sniff nibble tease whip milk jack knock kill hate slay hunt destroy';

export const leadingPartners = (): string[] => words(`${EITHER} ${BEFORE}`);

export function trailingPartners(): string[] {
  const nouns = words(NOUNS).flatMap((noun) => [noun, inflect(noun, 's'), `${noun}z`]);
  const verbs = words(VERBS)
    .flatMap((verb) => DEED.map((ending) => inflect(verb, ending)))
    .flatMap((verb) =>
      verb.includes('ck') ? [verb, verb.replace('ck', 'kk'), verb.replace('ck', 'cc')] : verb,
    )
    .flatMap((verb) => [verb, ...endingsByEar(verb)]);
  return [...words(`${EITHER} ${AFTER}`), ...nouns, ...verbs];
}

export type Side = 'before' | 'after';
export type Partners = Record<Side, Trie<boolean>>;

const trieOf = (list: string[]) => runAtOnce(Trie.build([...new Set(list)].sort(), list.map(Boolean)));

export const partnersOf = (before: string[], after: string[]): Partners => ({
  before: trieOf(before),
  after: trieOf(after),
});

let english: Partners | undefined;

export const englishPartners = (): Partners =>
  (english ??= partnersOf(leadingPartners(), trailingPartners()));

export const isPartner = (word: string): boolean =>
  Object.values(englishPartners()).some((trie) => trie.value(trie.follow(word)));
