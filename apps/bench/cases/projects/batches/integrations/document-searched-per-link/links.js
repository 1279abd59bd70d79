function anchorExists($, href) {
  return $(href).length > 0;
}

export function findBrokenAnchors($) {
  const hrefs = $('a[href^="#"]')
    .toArray()
    .map((link) => link.attribs.href);
  return hrefs.filter((href) => !anchorExists($, href));
}
