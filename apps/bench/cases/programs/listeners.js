// Reports on a month of listening.
function expandSessions(count) {
  const sessions = [];
  for (let id = 0; id < count; id++) sessions.push({ id, plays: [{ at: [id] }, { at: [id + 1] }] });
  return sessions;
}

function countPlays(sessions) {
  return sessions.reduce((sum, { plays }) => sum + plays.length, 0);
}

const week = [];
for (let day = 0; day < 30; day++) week[day % 7] = expandSessions(120_000);
console.log(week.map(countPlays));
