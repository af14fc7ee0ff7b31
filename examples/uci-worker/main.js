// Only this address differs from a page written for stockfish.js.
const engine = new Worker('node_modules/tandem-chess/dist/worker.js');

engine.onmessage = ({ data }) => {
  if (data === 'uciok') engine.postMessage('isready');
  if (data === 'readyok') {
    engine.postMessage('position startpos moves e2e4');
    engine.postMessage('go movetime 200');
  }
  if (data.startsWith('bestmove')) document.querySelector('output').textContent = data.split(' ')[1];
};
engine.postMessage('uci');
