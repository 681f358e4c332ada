import { TZDate } from '@date-fns/tz';
import { format as formatDate } from 'date-fns';
import type { Context } from '../context';
import { type LogFilter, Refusal, type StatsRange } from '../shared';
import { EXPORT_FORMATS, type ExportFormat, formatLogs, type LogExport } from './export';
import { createLogs } from './logs';
import { readStats } from './stats';
import { checkTimeZone } from './time';

export function createReports(context: Context) {
  const { batches, ...logs } = createLogs(context);
  return {
    ...logs,

    stats: (guildId: string, options?: { range?: StatsRange; timeZone?: string }) =>
      readStats(context, guildId, options),

    /** Refuses a bad filter before the first byte. */
    async export(guildId: string, format: ExportFormat, filter: LogFilter = {}): Promise<LogExport> {
      if (!EXPORT_FORMATS.includes(format)) {
        throw new Refusal('invalid', `format: must be one of ${EXPORT_FORMATS.join(', ')}`);
      }
      const today = formatDate(new TZDate(context.now(), checkTimeZone(filter.timeZone)), 'yyyy-MM-dd');
      return formatLogs(format, today, await batches(guildId, filter));
    },
  };
}
