import { setTimeout as sleep } from 'node:timers/promises';
import { createWebClient } from '../../tests/support/web-client';
import { customWords, writeChat } from '../load/chat';

const GUILDS = 100;
/** At 5% offensive, this stays inside Discord's limit of 50 requests a second. */
const MESSAGES_A_SECOND = 250;
const PAGES = [
  '/',
  '/docs',
  ...['overview', 'words', 'settings', 'logs'].map((tab) => `/dashboard?tab=${tab}`),
];

async function answerOf(request: Promise<Response>): Promise<string> {
  const response = await request;
  const text = await response.text();
  if (response.status >= 400) throw new Error(`${response.url} answered ${response.status}: ${text}`);
  return text;
}

/** What admins and members do to a running product, through its two addresses alone. */
export function createWorkload({ webUrl, sandboxUrl }: { webUrl: string; sandboxUrl: string }) {
  const admin = createWebClient(webUrl);
  const post = (url: string, body: string | URLSearchParams) =>
    answerOf(admin.request(url, { method: 'POST', body }));
  const control = async (name: string, input: object) =>
    JSON.parse(await post(`${sandboxUrl}/control/${name}`, JSON.stringify(input)));
  const query = async (path: string) => JSON.parse(await answerOf(fetch(`${sandboxUrl}/control/${path}`)));
  let guilds: { id: string; channelId: string }[] = [];
  let offences = 0;

  return {
    /** Adds the servers, each with words of its own, and gives the first a list of 10,000. */
    async setUp() {
      guilds = await control('generate-guilds', { count: GUILDS });
      await admin.signIn('outsider');
      for (const [number, { id }] of guilds.entries()) {
        const words = Array.from({ length: number ? 1 : 500 }, (_, n) => customWords(number + n * GUILDS));
        await post(`/api/guild/${id}/words/import`, words.flat().join('\n'));
      }
      await post('/servers', new URLSearchParams({ guild: guilds[0]?.id ?? '' }));
    },

    /** Chat in every server, while an admin loads a page each second. Fails unless every offence is deleted. */
    async chat(messages: number) {
      const lines = writeChat(messages, GUILDS);
      for (let second = 0; lines.length; second++) {
        const over = sleep(1000);
        for (const { guild, content, offensive } of lines.splice(0, MESSAGES_A_SECOND)) {
          await control('messages', { author: 'member', channel: guilds[guild]?.channelId, content });
          if (offensive) offences++;
        }
        await answerOf(admin.request(PAGES[second % PAGES.length] ?? ''));
        await over;
      }
    },

    async expectAllDeleted() {
      const actions: { type: string; userId: string }[] = await query('actions');
      const member = await query('id-of?person=member');
      const deleted = actions.filter(({ type, userId }) => type === 'delete' && userId === member).length;
      if (deleted !== offences) throw new Error(`${deleted} of ${offences} offensive messages were deleted.`);
    },
  };
}
