import { fileURLToPath } from 'node:url';

/** The bundle is in dist/cli, beside the other built parts. */
const DIST = import.meta.url.endsWith('.ts') ? '../../../dist' : '..';
const beside = (folder: string) => fileURLToPath(new URL(`${DIST}/${folder}`, import.meta.url));

export const WEB_BUILD = beside('web');
export const SANDBOX_PAGE = beside('sandbox');
