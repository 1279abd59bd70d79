const MINIMUM_MS = 2800;

export function holdSplash() {
  return new Promise((resolve) => setTimeout(resolve, MINIMUM_MS));
}
