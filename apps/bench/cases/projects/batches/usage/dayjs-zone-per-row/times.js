import dayjs from 'dayjs';
import timezone from 'dayjs/plugin/timezone.js';
import utc from 'dayjs/plugin/utc.js';

dayjs.extend(utc);
dayjs.extend(timezone);

export function localTime(time, zone) {
  return dayjs(time).tz(zone).format('D MMM HH:mm');
}
