import { readFileSync } from 'node:fs';
import { SCHEMA_VERSION } from '@bleep/core/schema';
import { PRODUCT_VERSION } from '@bleep/core/shared';
import { COMMIT_FILE } from './runtime/built';

/** The build writes it. Code that runs from source has none that it could trust. */
export const COMMIT = import.meta.url.endsWith('.ts') ? 'unbuilt' : readFileSync(COMMIT_FILE, 'utf8').trim();

/** What tells two builds of one version apart. */
export const BUILD_DETAILS = `commit ${COMMIT}, schema ${SCHEMA_VERSION}`;
export const BUILD = `${PRODUCT_VERSION} (${BUILD_DETAILS})`;
