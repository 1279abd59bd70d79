/** A code span, which shows links, mentions and HTML as text. A bar would end a table's cell even there. */
export const codeSpan = (text: string): string =>
  `\`${text.replaceAll('`', "'").replaceAll('|', '¦') || ' '}\``;
