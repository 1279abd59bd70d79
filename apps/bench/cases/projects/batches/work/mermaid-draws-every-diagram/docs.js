async function drawDiagrams() {
  const { default: mermaid } = await import('https://cdn.modules.test/npm/mermaid/dist/mermaid.esm.min.mjs');
  mermaid.initialize({ startOnLoad: false });
  await mermaid.run();
}

drawDiagrams();
