const text = await (await fetch('/npm/bootstrap/dist/css/bootstrap.min.css')).text();

export function createThemeSheet() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return sheet;
}

export const sharedSheet = createThemeSheet();
