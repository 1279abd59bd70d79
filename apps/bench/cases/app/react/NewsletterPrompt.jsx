import { useEffect, useState } from 'react';

export default function NewsletterPrompt() {
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), 900);
    return () => clearTimeout(timer);
  }, []);
  return isDue && <form style={{ height: 320 }}>Hear from us every week</form>;
}
