/** What a person does with a running product, through its two addresses alone. */
export function newcomer({ webUrl, sandboxUrl }) {
  async function control(path: string, body?: object) {
    const response = await fetch(
      `${sandboxUrl}/control/${path}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    return response.json();
  }

  const cookies = new Map<string, string>();
  async function browse(url: string, init: RequestInit = {}) {
    const cookie = [...cookies.values()].join('; ');
    const response = await fetch(url, { ...init, redirect: 'manual', headers: { cookie, ...init.headers } });
    for (const header of response.headers.getSetCookie())
      cookies.set(header.split('=')[0], header.split(';')[0]);
    return response;
  }
  const location = async (url: string) => (await browse(url)).headers.get('location');

  return {
    control,
    browse,
    say: async (content: string) =>
      (await control('messages', { author: 'member', channel: 'general', content })).id,
    actions: async (type: string) => (await control('actions')).filter((action) => action.type === type),

    async signIn() {
      const authorize = await location(`${webUrl}/auth/discord`);
      return location(await location(`${authorize}&as=owner`));
    },

    /** Calls the JSON API for the sandbox's first guild. */
    async api(path: string, method = 'GET', body?: object) {
      const [guild] = (await control('state')).guilds;
      const headers = { 'Content-Type': 'application/json', Origin: webUrl };
      const init = { method, headers, body: body && JSON.stringify(body) };
      return (await browse(`${webUrl}/api/guild/${guild.id}/${path}`, init)).json();
    },
  };
}
