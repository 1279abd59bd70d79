/** A text without its keys in brackets, for a reader who cannot follow them. */
export const withoutKeys = (text: string): string =>
  text.replace(/ \[(?:(?:t\d+)?e\d[a-z\d.]*|[risu]\d+)\]/g, '');
