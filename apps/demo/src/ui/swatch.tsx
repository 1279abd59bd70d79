export const Swatch = ({ colour }: { colour: string }) => (
  <i className="swatch" style={{ background: colour }} />
);
