import type { Enforcer } from '@bleep/core';
import type { Sightings } from '../catch-up/sightings';
import type { PostedDiscordText } from '../text';
import type { Intake } from './intake';
import type { FileReader } from './text-files';

/** What the handlers of all kinds of text share, live and after downtime. */
export interface Pipeline {
  intake: Intake;
  readFiles: FileReader;
  sightings: Sightings;
  enforcer: Enforcer<PostedDiscordText>;
}
