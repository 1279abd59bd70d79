export function tokenize(text) {
  return text
    .toLowerCase()
    .match(/[a-z]+/g)
    .map(stem);
}

function stem(word) {
  return word.replace(/(ing|ed|ly|s)$/, '');
}
