export interface OAuthTokens {
  accessToken: string;
  refreshToken: string;
  expiresInSeconds: number;
}

export interface UserGuild {
  id: string;
  name: string;
  icon: string | null;
  owner: boolean;
  permissions: string;
}

/** Discord could not say. It proves nothing about the person's rights, either way. */
export class OAuthUnavailable extends Error {
  override readonly name = 'OAuthUnavailable';

  constructor(
    message: string,
    readonly retryAfterMs?: number,
  ) {
    super(message);
  }
}

/** Discord as a signed-in person sees it. `refused` is a verdict on the token; any other failure throws. */
export interface OAuthPort {
  fetchGuilds(accessToken: string): Promise<UserGuild[] | 'refused'>;
  refresh(refreshToken: string): Promise<OAuthTokens | 'refused'>;
}
