import type { CommandName } from '@bleep/core';
import type { ControlName } from '../discord/post';
import { cancel, confirm } from '../interactions/confirmations';
import type { Call, Control, Handler } from '../interactions/types';
import { addpattern, addword, allowword } from './add-entries';
import { autosetup } from './autosetup';
import { addallowedrole, addchannel, removeallowedrole, removechannel } from './bypasses';
import { strike, word } from './check';
import { debugperms, debugTimeout } from './debug';
import { feedback, feedbackForm, quickfeedback } from './feedback';
import { dashboard, help, suggestCommands } from './help';
import { importautomod, importwords } from './import-lists';
import { suggestLists, suggestParts } from './list-option';
import { listchannels, listroles, listwords, page } from './lists';
import { createList, deleteList, exportList, renameList, scopeList, showLists } from './named-lists';
import { allow, appeal, decline, lift, pardon } from './pardon';
import { channellevel, clearladder, ladder, policy, response, rolelevel } from './policy';
import { replay, stop } from './replay';
import { review } from './review';
import { setlogchannel, swearaction, toggle } from './settings';
import { health, stats } from './status';
import { erasure, resetwarnings, warnings } from './strikes';
import { testswear } from './testswear';
import { exportconfig, importconfig } from './transfer';
import { clearwords, removepattern, removeword, suggestPatterns, suggestWords, unallowword } from './words';

/** A catalogue entry without a handler fails to compile. */
export const HANDLERS: { [Name in CommandName]: Handler<Name> } = {
  addallowedrole,
  addchannel,
  addpattern,
  addword,
  allowword,
  autosetup,
  channellevel,
  clearladder,
  clearwords,
  dashboard,
  debug_timeout: debugTimeout,
  debugperms,
  exportconfig,
  feedback,
  health,
  help,
  importautomod,
  importconfig,
  importwords,
  ladder,
  listchannels,
  listroles,
  'lists create': createList,
  'lists delete': deleteList,
  'lists export': exportList,
  'lists rename': renameList,
  'lists scope': scopeList,
  'lists show': showLists,
  listwords,
  policy,
  quickfeedback,
  removeallowedrole,
  removechannel,
  removepattern,
  removeword,
  replay,
  resetwarnings,
  response,
  rolelevel,
  setlogchannel,
  stats,
  swearaction,
  testswear,
  toggle,
  unallowword,
  warnings,
};

export const CONTROLS: Record<ControlName, Control> = {
  allow,
  appeal,
  cancel,
  confirm,
  decline,
  erasure,
  feedback: feedbackForm,
  lift,
  page,
  pardon,
  review,
  stop,
  strike,
  word,
};

/** `list` is what that option holds so far. */
type Suggester = (call: Call, typed: string, list?: string) => Promise<string[]>;

/** For a command's first option that completes itself. */
const SUGGESTERS: Partial<Record<CommandName, Suggester>> = {
  clearwords: suggestParts,
  help: suggestCommands,
  importwords: suggestParts,
  listwords: suggestParts,
  removepattern: suggestPatterns,
  removeword: suggestWords('blocked'),
  unallowword: suggestWords('allowed'),
};

export function suggesterFor(command: CommandName, option: string): Suggester | undefined {
  const own = SUGGESTERS[command];
  return option === 'list' && own !== suggestParts ? suggestLists : own;
}
