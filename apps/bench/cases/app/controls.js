/** Adds a toolbar button that changes colour when pressed, so that every click paints. */
export function addButton(id, onClick) {
  const button = Object.assign(document.createElement('button'), { id, textContent: id });
  button.addEventListener('click', () => {
    button.style.color = button.style.color ? '' : 'crimson';
  });
  if (onClick) button.addEventListener('click', onClick);
  document.getElementById('toolbar').append(button);
}

export function addSearchBox(onInput) {
  const input = Object.assign(document.createElement('input'), { id: 'search', oninput: onInput });
  document.getElementById('toolbar').append(input);
}

export function fillTiles(stage, episodes) {
  stage.className = 'tiles';
  stage.innerHTML = episodes
    .map(({ title, host }) => `<p><b>${title}</b> with ${host}, ${title}</p>`)
    .join('');
  return [...stage.children];
}

export const getJson = async (url) => (await fetch(url)).json();
