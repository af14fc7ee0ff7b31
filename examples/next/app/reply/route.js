// The engine runs on the server too.
import { createEngine } from 'tandem-chess';

export async function GET() {
  const engine = await createEngine();
  const best = await engine.bestMove({ moves: ['e4'] }, { movetime: 200 }).finally(() => engine.dispose());
  return new Response(best.san);
}
