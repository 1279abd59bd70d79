function unpackPhrases(count) {
  let packed = '';
  for (let index = 0; index < count; index++) packed = btoa(`${index}${packed}`).slice(-600);
  return packed;
}

window.phrases = unpackPhrases(1_100_000);
