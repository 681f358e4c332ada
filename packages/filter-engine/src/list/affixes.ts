// What may share a word with an entry in Korean, which joins particles to its words, and in Japanese.

const choiceOf = (words: string) => `(?:${words.trim().split(/\s+/).join('|')})`;

/** What strengthens an insult or opens an outburst. */
const LEADING = choiceOf(
  '개 씹 쌍 좆 왕 아 야 이 저 그 너 니 와 아오 에이 이런 저런 진짜 존나 졸라 미친 완전 그냥',
);
/** Particles, and the forms of "to be" with which one is called something. */
const PARTICLES =
  choiceOf(`아 야 이 가 은 는 을 를 들 의 에게 한테 처럼 랑 과 와 냐 네 임 인가 인데 이다 이냐 이네
  이야 이지 이고 이라 이라고 라고 이랑 요 예요 에요 입니다`);
/** Second halves of an insult, after which anything may follow. */
const TRAILING = choiceOf('놈 년 넘 련 럼 새끼 색기 새기 자식 같 짓 충 진짜 존나');

/** The rest of a word before an entry. */
export const KOREAN_PREFIX = new RegExp(`^${LEADING}{0,3}$`);
/** The rest of a word after one. */
export const KOREAN_SUFFIX = new RegExp(`^(?:${PARTICLES}{0,2}$|${TRAILING})`);
/** After a verb and "지", these say "not": "보지 마" is "don't look". */
export const KOREAN_NEGATION = /(?<=지)[는도를]? ?(?:않|못|말|마(?:라|세요|요)?(?![가-힣]))/y;

/** Second halves of a Japanese insult, which a dictionary may take for one word with it: "クソゲー". */
export const JAPANESE_SUFFIX = /ゲー|ヤロ[ーウ]|やろ[ーう]|野郎|ガキ|ども|すぎ|タレ|たれ/y;
