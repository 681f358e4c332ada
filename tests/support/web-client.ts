import { io } from 'socket.io-client';

/** Keeps cookies as a browser does: by host name, whatever the port. It follows no redirect by itself. */
export function createWebClient(baseUrl: string) {
  const jars = new Map<string, Map<string, string>>();

  function jarOf(url: string | URL) {
    const { hostname } = new URL(url);
    const jar = jars.get(hostname) ?? new Map<string, string>();
    jars.set(hostname, jar);
    return jar;
  }

  const cookie = (url: string | URL = baseUrl) =>
    Array.from(jarOf(url), ([name, value]) => `${name}=${value}`).join('; ');

  async function request(path: string, init: RequestInit = {}) {
    const url = new URL(path, baseUrl);
    const headers = { cookie: cookie(url), ...init.headers };
    const response = await fetch(url, { redirect: 'manual', ...init, headers });
    for (const line of response.headers.getSetCookie()) {
      const [, name = '', value = ''] = /^([^=]+)=([^;]*)/.exec(line) ?? [];
      if (value) jarOf(url).set(name, value);
      else jarOf(url).delete(name);
    }
    return response;
  }

  /** Follows redirects, adding `choice` at Discord's authorize page. Stops before an address that `until` matches. */
  async function follow(path: string, choice = '', until?: RegExp): Promise<URL> {
    let url = new URL(path, baseUrl);
    for (let hops = 0; hops < 10; hops++) {
      if (until?.test(url.href)) return url;
      const response = await request(url.pathname === '/oauth2/authorize' ? `${url}&${choice}` : url.href);
      await response.arrayBuffer();
      const location = response.headers.get('location');
      if (!location) return url;
      url = new URL(location, url);
    }
    throw new Error(`Redirects loop at ${url}`);
  }

  return {
    cookie,
    request,
    follow,

    /** Through the sandbox's OAuth page. Returns where it ended. */
    signIn: (person: string) => follow('/auth/discord', `as=${person}`, /\/servers$/),

    /** Text and bytes are sent as they are, anything else as JSON. */
    async json(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
      const isRaw = typeof body === 'string' || body instanceof Uint8Array;
      const response = await request(path, {
        method,
        headers: { ...(!isRaw && { 'content-type': 'application/json' }), ...headers },
        body: isRaw ? (body as BodyInit) : JSON.stringify(body),
      });
      return { status: response.status, body: await response.json() };
    },

    /** Resolves once connected, and rejects with the reason when refused. */
    async socket(
      options: {
        guildId?: unknown;
        url?: string;
        origin?: string;
        transport?: string;
        headers?: object;
      } = {},
    ) {
      const { guildId, url = baseUrl, origin, transport = 'websocket', headers } = options;
      const socket = io(url, {
        forceNew: true,
        reconnection: false,
        transports: [transport],
        auth: { guildId },
        extraHeaders: { cookie: cookie(url), ...(origin && { origin }), ...headers },
      });
      const events: [name: string, payload: Record<string, unknown>][] = [];
      socket.onAny((name, payload) => events.push([name, payload]));
      await new Promise<void>((resolve, reject) =>
        socket.once('connect', resolve).once('connect_error', reject),
      );
      const received = (name: string) => events.filter(([it]) => it === name).map(([, payload]) => payload);
      return Object.assign(socket, { received });
    },
  };
}

export type WebClient = ReturnType<typeof createWebClient>;
