function saveProgress(positions) {
  sessionStorage.setItem('progress', JSON.stringify(positions));
}

export function mount() {
  const positions = Array.from({ length: 22_000 }, (_, id) => ({ id, seconds: id / 7 }));
  setInterval(() => saveProgress(positions), 16);
}
