const COOKIE = 'bleep_tz';

export const browserTimeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Lets the server draw the next page's hours in the viewer's zone at first paint. */
export function rememberTimeZone(): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, which a local install lacks
  document.cookie = `${COOKIE}=${browserTimeZone()}; Path=/; Max-Age=31536000; SameSite=Lax`;
}

export function requestTimeZone(request: Request): string {
  const remembered = new RegExp(`(?:^|; )${COOKIE}=([^;]+)`).exec(request.headers.get('Cookie') ?? '')?.[1];
  const timeZone = new URL(request.url).searchParams.get('tz') ?? remembered ?? 'UTC';
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return 'UTC';
  }
}
