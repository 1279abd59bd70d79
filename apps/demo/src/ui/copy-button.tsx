import { Check, Copy } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useApp } from '../state/context.js';
import { messageOf } from './format.js';
import { IconButton } from './icon-button.js';

const TICK_MS = 1500;

export function CopyButton({ label, text }: { label: string; text(): string | Promise<string> }) {
  const { fail } = useApp();
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    if (!isCopied) return;
    const timer = setTimeout(() => setCopied(false), TICK_MS);
    return () => clearTimeout(timer);
  }, [isCopied]);

  async function copy() {
    try {
      // Safari allows a write only during the click, so the text is handed over as a promise.
      const blob = Promise.resolve(text()).then((whole) => new Blob([whole], { type: 'text/plain' }));
      await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
      setCopied(true);
    } catch (error) {
      fail(`Cannot copy: ${messageOf(error)}`);
    }
  }
  return <IconButton label={isCopied ? 'Copied' : label} icon={isCopied ? Check : Copy} onClick={copy} />;
}
