/*
 * `bleep start`, from source. An edit to the site reaches the open page through Vite. One to the bot or to the
 * web server restarts that part. For anything else, `tsx watch` starts this process again.
 */
import { buildForDevelopment } from '../build.mjs';

await buildForDevelopment();

// After the build, because they import the engine.
const { serve } = await import('../../cli/src/commands/serve');
const { reportFailure } = await import('../../cli/src/exit');
const { developmentParts } = await import('./parts');

await serve('start', undefined, developmentParts).catch(reportFailure);
process.exit();
