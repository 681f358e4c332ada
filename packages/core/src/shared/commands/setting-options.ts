import { CHANNEL_TYPES } from '../guild';
import { SETTING_KEYS, SETTINGS, type Setting, type SettingKey } from '../settings';
import type { CommandParameter } from './types';

function typeOf(setting: Setting) {
  switch (setting.kind) {
    case 'flag':
      return { type: 'boolean' } as const;
    case 'integer':
      return { type: 'integer', min: setting.min, max: setting.max } as const;
    case 'choice':
      return { type: 'string', choices: { ...setting.choices, ...setting.option?.choices } } as const;
    case 'line':
      return { type: 'string', maxLength: setting.maxLength } as const;
    case 'channel':
      return { type: 'channel', channelTypes: [CHANNEL_TYPES.text] } as const;
    default:
      return { type: 'string', maxLength: 100 } as const;
  }
}

/** The options of /swearaction, each with the setting that it changes. */
export const SETTING_OPTIONS: { key: SettingKey; parameter: CommandParameter }[] = SETTING_KEYS.flatMap(
  (key) => {
    const setting = SETTINGS[key];
    if (!setting.option) return [];
    const { name = key, description } = setting.option;
    return [{ key, parameter: { name, description, required: false, ...typeOf(setting) } }];
  },
);
