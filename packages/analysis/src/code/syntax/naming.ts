import type { SyntaxNode } from '@lezer/common';

/** What a function or class is called, by itself or by the code around it. */
interface Naming {
  /** The offset where the code that names it starts. */
  readonly head: number;
  readonly name?: string;
  /** Whether the name is that of a class's method or field. */
  readonly isMember?: boolean;
  /** For a function with no name, what it is for: `map callback`, `onClick`. */
  readonly role?: string;
  /** The variable that takes the result of the call it is passed to. */
  readonly result?: string;
}

/** Calls whose result stands for the function passed in, so that the result's name is the function's. */
const WRAPPER =
  /^(?:memo|forwardRef|observer|styled|cache|once|memoize\w*|debounce|throttle|action|defineComponent|use\w*Callback|useEffectEvent|with[A-Z]\w*)$/;
const LISTENS = /^(?:addEventListener|addListener|on|once)$/;
const UNTELLING_OBJECT = /^(?:this|self|window|globalThis|module|exports|prototype)$/;
const KEY = /^(?:(?:Private)?PropertyDefinition|String|Number|\[)$/;
/** A longer computed key is code, not a name. */
const MAX_KEY_LENGTH = 60;

export const isClass = ({ name }: SyntaxNode): boolean =>
  name === 'ClassDeclaration' || name === 'ClassExpression';

const textOf = (node: SyntaxNode, code: string) =>
  node.name === 'String' ? code.slice(node.from + 1, node.to - 1) : code.slice(node.from, node.to);

/** The name of a property, a field or a method. */
function keyOf(member: SyntaxNode, code: string): Naming {
  let key = member.firstChild;
  while (key && !KEY.test(key.name)) key = key.nextSibling;
  const name =
    key?.name === '[' ? code.slice(key.from, member.getChild(']')?.to ?? key.from) : key && textOf(key, code);
  const isName = name && (key?.name !== '[' || name.length <= MAX_KEY_LENGTH);
  return { head: member.from, name: isName ? name : undefined, isMember: member.name !== 'Property' };
}

/** The last words of `a.b.c`, last first. They stop at anything that is not a name. */
function wordsOf(expression: SyntaxNode | null, code: string): string[] {
  const words: string[] = [];
  let node = expression?.name === 'InstantiationExpression' ? expression.firstChild : expression;
  for (; node?.name === 'MemberExpression'; node = node.firstChild) {
    if (!node.lastChild?.name.endsWith('PropertyName')) return words;
    words.push(textOf(node.lastChild, code));
  }
  return node?.name === 'VariableName' || node?.name === 'super' ? [...words, textOf(node, code)] : words;
}

/** The sibling before a node, past comments and a type annotation. */
function before(node: SyntaxNode): SyntaxNode | null {
  let sibling = node.prevSibling;
  while (sibling?.type.isSkipped || sibling?.name === 'TypeAnnotation') sibling = sibling.prevSibling;
  return sibling;
}

/** The variable, property or export that takes an expression. */
function bindingOf(value: SyntaxNode, code: string): Naming | undefined {
  const { parent } = value;
  const operator = before(value);
  if (!parent || !operator) return undefined;
  if (operator.name === 'default') return { head: operator.from, name: 'default' };
  if (parent.name === 'Property' || parent.name === 'PropertyDeclaration') return keyOf(parent, code);

  const target = operator.name === 'Equals' || operator.name === 'UpdateOp' ? before(operator) : null;
  if (!target) return undefined;
  if (target.name === 'VariableDefinition') return { head: target.from, name: textOf(target, code) };
  const [name, ...objects] = wordsOf(target, code);
  const owner = objects.find((object) => !UNTELLING_OBJECT.test(object));
  return name ? { head: target.from, name: owner ? `${owner}.${name}` : name } : undefined;
}

/** Parentheses, `as` and `satisfies` leave a value as it is. */
const passesOn = (parent: SyntaxNode) =>
  parent.name === 'ParenthesizedExpression' ||
  (parent.name === 'BinaryExpression' && (parent.getChild('as') ?? parent.getChild('satisfies')) !== null);

function namingByUse(node: SyntaxNode, code: string): Naming {
  let role: string | undefined;
  // Each turn steps out of one wrapper or pair of parentheses.
  for (let value = node; value.parent; ) {
    const bound = bindingOf(value, code);
    if (bound) return bound;
    const { parent } = value;
    const user = parent.parent;
    if (passesOn(parent)) {
      value = parent;
      continue;
    }
    if (user?.name === 'JSXAttribute' && user.firstChild)
      return { head: user.from, role: textOf(user.firstChild, code) };
    if (!user || parent.name !== 'ArgList') break;

    const callee = wordsOf(user.getChild('Expression'), code).at(0);
    if (!callee) break;
    const first = parent.getChild('Expression');
    role ??=
      LISTENS.test(callee) && first?.name === 'String'
        ? `${textOf(first, code)} listener`
        : `${callee} callback`;
    if (first?.from !== value.from || !WRAPPER.test(callee)) {
      return { head: node.from, role, result: bindingOf(user, code)?.name };
    }
    value = user;
  }
  return { head: node.from, role };
}

export function namingOf(node: SyntaxNode, code: string): Naming {
  if (node.name === 'MethodDeclaration' || node.name === 'Property') return keyOf(node, code);
  const byUse = namingByUse(node, code);
  const own = node.getChild('VariableDefinition');
  // Lezer takes the base class in `export default class extends Base {}` for its name.
  const isOwn = own && !own.prevSibling?.type.isError;
  return isOwn ? { ...byUse, name: textOf(own, code) } : byUse;
}
