'use client';

import { useEffect, useState } from 'react';
// This import also runs on the server, where it does nothing.
import { createEngine, Game } from 'tandem-chess';

async function findReply(signal) {
  const game = await Game.create({ moves: ['e4'] });
  const engine = await createEngine({ signal });
  return engine.bestMove(game, { movetime: 200, signal }).finally(() => engine.dispose());
}

export default function Page() {
  const [reply, setReply] = useState('…');

  useEffect(() => {
    const controller = new AbortController();
    findReply(controller.signal).then(
      (best) => setReply(best.san),
      (error) => controller.signal.aborted || setReply(error.message),
    );
    return () => controller.abort();
  }, []);

  return (
    <p>
      After 1. e4, Tandem plays <output>{reply}</output>
    </p>
  );
}
