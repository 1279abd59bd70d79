function countWords() {
  const end = performance.now() + 200;
  let words = 0;
  while (performance.now() < end) words = document.body.textContent.split(/\s+/).length;
  return words;
}

setTimeout(countWords, 100);
