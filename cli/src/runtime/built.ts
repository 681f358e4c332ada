import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The bundle is in dist/cli, beside the other built parts. */
const DIST = import.meta.url.endsWith('.ts') ? '../../../dist' : '..';
const beside = (folder: string) => fileURLToPath(new URL(`${DIST}/${folder}`, import.meta.url));

export const WEB_BUILD = beside('web');
export const SANDBOX_PAGE = beside('sandbox');
export const COMMIT_FILE = beside('commit.txt');

/** Where an operator keeps `.env`: the clone, or the folder whose node_modules has the package. */
export const INSTALLATION_FOLDER = resolve(beside('..')).replace(/[\\/]node_modules[\\/].*/, '');
