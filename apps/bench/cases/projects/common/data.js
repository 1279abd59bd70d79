const WORDS =
  'tide lantern orchard signal quarry meadow harbour engine winter chorus marsh atlas copper ferry granite willow beacon canvas'.split(
    ' ',
  );

let seed = 11;
export function random(limit) {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}

export const words = (count) => Array.from({ length: count }, () => WORDS[random(WORDS.length)]).join(' ');

/** Made-up records, the same on every run. */
export const records = (count) =>
  Array.from({ length: count }, (_, id) => ({
    id,
    name: words(3),
    owner: words(1),
    note: words(10),
    amount: random(90000) / 100,
    time: 1.7e12 + random(500000) * 6e4,
  }));

export const markdown = (sections) =>
  Array.from(
    { length: sections },
    () =>
      `### ${words(3)}\n\n${words(25)} **${words(2)}** and [${words(2)}](/docs).\n\n- ${words(6)}\n- \`${words(1)}\` ${words(5)}\n`,
  ).join('\n');
