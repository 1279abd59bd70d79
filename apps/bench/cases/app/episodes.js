const WORDS = 'tide lantern orchard signal quarry meadow harbour engine winter chorus marsh atlas'.split(' ');

/** The same made-up archive on every call. */
export function createEpisodes(count) {
  let seed = 11;
  const random = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const phrase = (length) => Array.from({ length }, () => WORDS[random(WORDS.length)]).join(' ');
  return Array.from({ length: count }, (_, id) => ({
    id,
    title: phrase(4),
    host: phrase(2),
    minutes: 10 + random(80),
    aired: 1.6e12 + random(2000) * 864e5,
  }));
}
