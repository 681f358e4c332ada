import { BOT } from './seed';

// Constants, not secrets: they open nothing but a sandbox on this computer.
export const CLIENT_ID = BOT.id;
export const CLIENT_SECRET = 'sandbox-client-secret';
export const BOT_TOKEN = `${Buffer.from(BOT.id).toString('base64url')}.sandbox.token`;
