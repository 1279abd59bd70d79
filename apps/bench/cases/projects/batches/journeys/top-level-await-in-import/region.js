export const region = { currency: 'GBP' };

async function locateVisitor() {
  const response = await fetch('https://api.whereabouts.test/v2/locate');
  Object.assign(region, await response.json());
}

await locateVisitor();
