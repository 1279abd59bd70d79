import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/javascript';
import { ANONYMOUS, type FunctionSpan, type Outliner, type Stretch } from './model.js';
import { isClass, namingOf } from './naming.js';

const FUNCTIONS = new Set([
  'ArrowFunction',
  'ClassDeclaration',
  'ClassExpression',
  'FunctionDeclaration',
  'FunctionExpression',
  'MethodDeclaration',
  'Property',
]);

function dialectOf(file: string): string {
  const extension = /\.(\w+)(?:[?#].*)?$/.exec(file)?.[1] ?? '';
  if (/^(?:[cm]?ts|vue|svelte|astro)$/.test(extension)) return 'ts';
  return extension === 'tsx' ? 'ts jsx' : 'jsx';
}

/** Undefined for an overload's signature, and for a property that is not a method. */
function bodyOf(node: SyntaxNode): SyntaxNode | undefined {
  const body =
    node.name === 'ArrowFunction' ? node.getChild('Expression', 'Arrow') : node.getChild('ClassBody');
  return body ?? node.getChild('Block') ?? undefined;
}

/** Lezer reads JavaScript, TypeScript and JSX, and recovers from errors, so it can be given an excerpt. */
export const outline: Outliner = ({ file, text }, [from, to]) => {
  // Lezer misreads an arrow function that is both async and generic.
  const code = text.slice(from, to).replace(/\basync(?=\s*<)/g, '     ');
  const cursor = parser
    .configure({ dialect: dialectOf(file) })
    .parse(code)
    .cursor();
  const functions: FunctionSpan[] = [];
  const errors: number[] = [];
  const markup: Stretch[] = [];
  const around: { node: SyntaxNode; nearestName: string | undefined }[] = [];

  function add(node: SyntaxNode, body: SyntaxNode): void {
    while ((around.at(-1)?.node.to ?? Infinity) <= node.from) around.pop();
    const outer = around.at(-1);
    const naming = namingOf(node, code);
    const owner = naming.isMember && outer && isClass(outer.node) ? outer.nearestName : undefined;
    const name = naming.name && owner ? `${owner}.${naming.name}` : naming.name;
    const nearestName = name ?? outer?.nearestName ?? naming.result;
    around.push({ node, nearestName });
    const start = node.getChildren('Decorator').at(-1)?.nextSibling?.from ?? node.from;
    functions.push({
      name: name ?? `${naming.role ?? ANONYMOUS}${nearestName ? ` in ${nearestName}` : ''}`,
      anonymous: name === undefined,
      within: name === undefined ? nearestName : owner,
      isClass: isClass(node),
      head: from + naming.head,
      start: from + start,
      body: from + body.from,
      end: from + node.to,
    });
  }

  do {
    const { name, isError } = cursor.type;
    if (isError) errors.push(from + cursor.from);
    else if (name === 'TemplateString' || name === 'JSXElement')
      markup.push([from + cursor.from, from + cursor.to]);
    else if (FUNCTIONS.has(name)) {
      const body = bodyOf(cursor.node);
      if (body) add(cursor.node, body);
    }
  } while (cursor.next());
  return { functions, errors, markup };
};
