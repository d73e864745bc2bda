export default function PlaygroundPage() {
  return <h1 className="visually-hidden">Playground</h1>;
}
