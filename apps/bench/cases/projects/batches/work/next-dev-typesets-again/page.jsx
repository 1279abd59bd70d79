'use client';
import katex from 'katex';
import { useState } from 'react';

const formulas = Array.from(
  { length: 300 },
  (_, n) =>
    String.raw`\sum_{k=1}^{${n}} \frac{a_k \cos(\omega_k t)}{\sqrt{1 + k^2}} = \int_0^\infty e^{-x^2} dx`,
);

function Formula({ source }) {
  const markup = { __html: katex.renderToString(source) };
  // biome-ignore lint/security/noDangerouslySetInnerHtml: KaTeX returns markup
  return <div style={{ contentVisibility: 'auto', height: 90 }} dangerouslySetInnerHTML={markup} />;
}

export default function NotesPage() {
  const [title, setTitle] = useState('');
  return (
    <>
      <input id="title" value={title} onChange={({ target }) => setTitle(target.value)} />
      {formulas.map((source) => (
        <Formula key={source} source={source} />
      ))}
    </>
  );
}
