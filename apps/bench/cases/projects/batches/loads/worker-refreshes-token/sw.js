const refreshToken = () => fetch('https://id.postbox.test/oauth/refresh');

async function handleNavigation(request) {
  await refreshToken();
  return fetch(request);
}

addEventListener('fetch', (event) => {
  if (event.request.mode === 'navigate') event.respondWith(handleNavigation(event.request));
});
