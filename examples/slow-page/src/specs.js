export function showComparison(tents) {
  const specs = document.getElementById('specs');
  specs.innerHTML = tents.map(renderSpec).join('');
  alignCards(specs.children);
}

function renderSpec({ name, grams, price }) {
  return `<dl class="spec"><dt>Tent<dd>${name}<dt>Weight<dd>${grams} g<dt>Price<dd>€${price}</dl>`;
}

function alignCards(cards) {
  for (const card of cards) {
    card.style.height = `${Math.ceil(card.offsetHeight / 24) * 24 + 24}px`;
  }
}
