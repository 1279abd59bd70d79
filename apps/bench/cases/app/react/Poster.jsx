export default function Poster() {
  return <img className="hero" src="/photos/premiere.jpg" alt="" />;
}
