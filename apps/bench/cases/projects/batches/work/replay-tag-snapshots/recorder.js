(() => {
  const PROPERTIES = ['color', 'font', 'display', 'margin', 'border', 'background'];
  const snapshots = [];
  function serialiseNode(node) {
    const style = getComputedStyle(node);
    return [
      node.tagName,
      PROPERTIES.map((name) => style.getPropertyValue(name)),
      [...node.children].map(serialiseNode),
    ];
  }
  document.addEventListener(
    'click',
    () => snapshots.push(JSON.stringify(serialiseNode(document.body))),
    true,
  );
})();
