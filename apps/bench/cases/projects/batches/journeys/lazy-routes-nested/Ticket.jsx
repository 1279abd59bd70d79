export default function Ticket() {
  return <h1>Your return ticket to the outer islands</h1>;
}
