import { buildTemplate } from './template';

await buildTemplate();
