/** Every function calls `mark` with the name it should get and the line it starts on. */
export const APP = `import { h, memo, forwardRef, useCallback, on, run } from './node_modules/kit/index.js';
interface Row { id: number; pick: (row: Row) => void }
function declared(rows: Row[]): { size: number } {
  mark('declared', 3);
  rows.forEach((row) => mark('forEach callback in declared', 5, row));
  rows.map(function (row) {
    [row].filter(() => mark('filter callback in declared', 7));
    return mark('map callback in declared', 6);
  });
  return { size: rows.length };
}
const arrow = (a: number, b = 2): Promise<Row> | number => mark('arrow', 12, a, b);
const bare = async () => {
  mark('bare', 13);
};
const typed: (row: Row) => void = (row) => mark('typed', 16, row);
const generic = <T,>(value: T) => mark('generic', 17, value);
const expression = function (a: number) { mark('expression', 18, a); };
const curried = (a: number) => (mark('curried', 19), (b: number) => mark('(anonymous) in curried', 19, a, b));
class Basket<T> extends Array<T> {
  constructor() { super(); mark('Basket.constructor', 21); }
  onPick = (row: Row) => mark('Basket.onPick', 22, row);
  static async load(): Promise<void> { mark('Basket.load', 23); }
  get total(): number { return mark('Basket.total', 24); }
  *rows() { yield mark('Basket.rows', 25); }
}
const api = {
  short(a: number) { mark('short', 28, a); },
  property: (a: number) => mark('property', 29, a),
  'quoted-key': function () { mark('quoted-key', 30); },
};
const Price = memo(({ cents }: { cents: number }) => <b>it's {mark('Price', 32, cents)}</b>);
const Field = memo(
  forwardRef((props: object, ref: unknown) => {
    const onInput = useCallback((event: unknown) => mark('onInput', 35, event), []);
    mark('Field', 34, props, ref);
    return <input onInput={onInput} onBlur={() => mark('onBlur in Field', 37)} />;
  }),
);
const Named = memo(function Inner() { return mark('Inner', 40); });
function Legacy() { mark('Legacy', 41); }
Legacy.prototype.render = function () { mark('Legacy.render', 42); };
function listen() {
  on('scroll', () => mark('scroll listener in listen', 44));
  (() => { var local = mark('(anonymous) in listen', 45); return local; })();
  return \`\${[1].map((n) => mark('map callback in listen', 46, n))}\`;
}
const basket = new Basket();
run(() => (mark('run callback', 49), basket.total), arrow, bare, typed, generic, expression, curried, curried(1));
run(Basket.load, basket.onPick, ...Object.values(api), Price, Field, Named, Legacy, Legacy.prototype.render, listen);
run(declared.bind(null, [1]), declared.bind(null, []), [...basket.rows()]);
`;

export const KIT = `export const h = (tag, props) => run(...Object.values(props ?? {}));
export const memo = (component) => component;
export const forwardRef = (component) => component;
export const useCallback = (callback) => callback;
export const on = (type, listener) => run(listener);
export function run(...all) {
  mark('run', 6);
  for (const each of all) if (typeof each === 'function') each(1);
}
`;
