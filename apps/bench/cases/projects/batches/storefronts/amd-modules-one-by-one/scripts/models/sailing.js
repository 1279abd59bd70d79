define(['util/format'], (format) => (hour) => ({ hour, label: format(hour) }));
