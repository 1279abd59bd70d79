export function pickUnheard(episodes, heard) {
  const unheard = [];
  const known = heard;
  for (const { id } of episodes) {
    if (known.lastIndexOf(id) < 0) unheard.push(id);
  }
  return unheard;
}

export function totalMinutes(episodes) {
  return episodes.reduce((sum, { amount, name }) => sum + amount + name.split(' ').length, 0);
}
