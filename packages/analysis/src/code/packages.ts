import { baseName, withoutQuery } from './paths.js';

const NAME = String.raw`((?:@[^/@]+\/)?[^/@]+)`;

/** Paths that hold a package's name. In each, the last folder that fits is the package. */
const PACKAGE_PATHS = [
  // Vite's development server bundles each package into one file, with `_` for `/`.
  /\/\.vite\/deps\/(?!chunk-)(@[^_/]+_[^_/]+?|[^_/]+?)(?:_[^/]*)?\.js$/,
  // Next ships its own copies of React and others.
  new RegExp(String.raw`\/next\/dist\/compiled\/${NAME}\/`),
  new RegExp(String.raw`.*(?:^|\/)(?:node_modules|bower_components|jspm_packages)\/(?!\.)${NAME}\/`),
  // Public CDNs.
  new RegExp(String.raw`^https?:\/\/[^/]+\/(?:npm|ajax\/libs)\/${NAME}`),
  new RegExp(String.raw`^https?:\/\/[^/]+\/${NAME}@(?:\d|latest)`),
];

/** Where sites keep the libraries that they have copied in. */
const VENDOR_PATH =
  /\/(?:vendors?|third[-_]?party|wp-includes\/js)\/|(?:\/|chunk-)vendors?(?:[-.~][^/]*)?\.m?js$/;
/** What follows a library's name in its file's: `-3.7.1`, `.global.prod`, `-bundle`, `.min`, a hash. */
const FILE_SUFFIX =
  /(?:[-.](?:v?\d[\w.]*|min|slim|umd|esm|browser|global|prod|production|development|runtime|bundle|all|full|pkgd))*\.[cm]?js$/;
/** A published library opens with its name and version, or with the header that lets any module system load it. */
const BANNER = /^\s*\/\*[*!][\s*!]*(?:@license\s+|@preserve\s+)?(?:[\w.@/-]+ ){1,4}(?:- )?v?\d+\.\d+\.\d+/;
const UMD_HEADER = /\bdefine\.amd\b/;
const HEADER_LENGTH = 2000;

/** The package that a URL or an original file's path belongs to, where the path says. */
export function packageOf(path: string): string | undefined {
  const bare = withoutQuery(path).replaceAll('\\', '/');
  for (const pattern of PACKAGE_PATHS) {
    const name = pattern.exec(bare)?.[1];
    if (name) return name.replace(/^(@[^_/]+)_(?!.*\/)/, '$1/');
  }
  return undefined;
}

/** `jquery` for `/js/jquery-3.7.1.min.js`. */
export const packageNamedBy = (url: string): string => baseName(url).replace(FILE_SUFFIX, '');

export const isVendorPath = (path: string): boolean => VENDOR_PATH.test(withoutQuery(path));

/** Whether a script is a library's published build. A site's own bundle can open with a library that it joined on. */
export function isPublishedBuild(url: string, text: string): boolean {
  const header = text.slice(0, HEADER_LENGTH);
  const [firstWord] = packageNamedBy(url)
    .toLowerCase()
    .split(/[^a-z\d]/);
  const namesItself = firstWord !== '' && header.toLowerCase().includes(firstWord);
  const isSiteName = /^(?:main|app|index|bundle|site|theme|scripts?|all|common|client|build)$/.test(
    firstWord,
  );
  return !isSiteName && (UMD_HEADER.test(header) || (namesItself && BANNER.test(header)));
}
