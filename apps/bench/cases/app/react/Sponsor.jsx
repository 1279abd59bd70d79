import { useJson } from './hooks.js';

export default function Sponsor() {
  const sponsor = useJson('/api/sponsor');
  return sponsor && <img src={sponsor.logo} alt="" />;
}
