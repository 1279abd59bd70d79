import { Tokenizer } from 'htmlparser2';
import type { Redactor } from './index.js';
import { type Span, shifted } from './spans.js';

/** Attributes that say what an element is, how it loads and how it is laid out. */
const STRUCTURE =
  /^(?:id|class|style|rel|as|type|media|sizes|imagesizes|srcset|imagesrcset|data-srcset|loading|decoding|fetchpriority|blocking|async|defer|crossorigin|referrerpolicy|charset|http-equiv|name|property|lang|dir|role|for|method|target|width|height|viewbox|preload|autoplay|hidden|slot|is|sandbox|shadowrootmode|elementtiming|colspan|rowspan)$/;
const ADDRESS = /^(?:src|href|xlink:href|action|poster|data-src)$/;
const LOADING_META =
  /^(?:viewport|theme-color|color-scheme|referrer|generator|content-type|x-dns-prefetch-control)$/i;
const CODE_TYPE = /^(?:|module|(?:text|application)\/(?:java|ecma)script|text\/(?:babel|partytown))$/i;
const LOADING_JSON = /^(?:importmap|speculationrules)$/i;

/** A short heading or label passes where only its first word has a capital, which leaves out full names. */
const CAPTIONED = /^(?:h[1-6]|button|label|legend|summary|th)$/;
const CAPTION = /^\p{Lu}\p{Ll}{1,11}(?: \p{Ll}{1,12}){0,2}$/u;
const SAYS_SOMETHING = /[\p{L}\p{N}]/u;

interface Attribute {
  readonly name: string;
  start: number;
  end: number;
}

/** All of a document that is not its markup or its code. */
export function documentSecrets(html: string, { find }: Redactor): Span[] {
  const spans: Span[][] = [];
  let tag = '';
  let attributes: Attribute[] = [];

  const within = (start: number, end: number, finder: (text: string) => Span[]) =>
    void spans.push(shifted(finder(html.slice(start, end)), start));
  const asData = (text: string): Span[] =>
    SAYS_SOMETHING.test(text) ? [[text.length - text.trimStart().length, text.trimEnd().length, 'data']] : [];
  const attribute = (wanted: string) => {
    const found = attributes.find(({ name }) => name === wanted);
    return found ? html.slice(found.start, found.end) : '';
  };

  function attributeRule(name: string): (value: string) => Span[] {
    if (ADDRESS.test(name))
      return (url) => (/^\s*(?:mailto|tel|sms|javascript):/i.test(url) ? asData(url) : find.url(url));
    if (name.startsWith('on')) return find.script;
    const isLoadingMeta =
      name === 'content' && LOADING_META.test(attribute('name') || attribute('http-equiv'));
    return STRUCTURE.test(name) || isLoadingMeta ? find.text : asData;
  }

  function textRule(): (text: string) => Span[] {
    if (tag === 'style' || (tag === 'script' && LOADING_JSON.test(attribute('type')))) return find.text;
    if (tag === 'script' && CODE_TYPE.test(attribute('type'))) return find.script;
    return (text) => (CAPTIONED.test(tag) && CAPTION.test(text.trim()) ? find.text(text) : asData(text));
  }

  function endTag(): void {
    for (const { name, start, end } of attributes) within(start, end, attributeRule(name));
    attributes = attributes.filter(({ name }) => name === 'type');
  }
  const ignore = () => {};
  const dataBetween = (start: number, end: number, closer = 0) => within(start, end - closer, asData);

  const tokenizer = new Tokenizer(
    { decodeEntities: false },
    {
      onopentagname(start, end) {
        tag = html.slice(start, end).toLowerCase();
        attributes = [];
        within(start, end, find.text);
      },
      onattribname(start, end) {
        attributes.push({ name: html.slice(start, end).toLowerCase(), start: 0, end: 0 });
        within(start, end, find.text);
      },
      onattribdata(start, end) {
        const current = attributes[attributes.length - 1];
        current.start ||= start;
        current.end = end;
      },
      onopentagend: endTag,
      onselfclosingtag: endTag,
      onclosetag() {
        tag = '';
      },
      ontext: (start, end) => within(start, end, textRule()),
      oncomment: dataBetween,
      oncdata: dataBetween,
      onprocessinginstruction: dataBetween,
      ondeclaration: (start, end) => within(start, end, find.text),
      onattribend: ignore,
      onattribentity: ignore,
      ontextentity: ignore,
      onend: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
  // A document that was cut off may end inside a tag, of which the tokenizer says nothing.
  dataBetween(html.lastIndexOf('>') + 1, html.length);
  endTag();
  return spans.flat();
}
