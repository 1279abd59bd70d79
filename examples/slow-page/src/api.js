export async function getJson(path) {
  const response = await fetch(path);
  return response.json();
}
