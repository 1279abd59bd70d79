import hljs from 'highlight.js/lib/common';

export function colourise({ code }) {
  return hljs.highlightAuto(code).value;
}

export const countLines = ({ code }) => code.split('\n').length;
