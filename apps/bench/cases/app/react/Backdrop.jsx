import { useJson } from './hooks.js';

export default function Backdrop() {
  const theme = useJson('/api/theme');
  return <div className="hero" style={{ backgroundImage: theme && `url(${theme.image})` }} />;
}
