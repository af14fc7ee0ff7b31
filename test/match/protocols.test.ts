import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Channel, hangAfter } from '../../js/match/channel.ts';
import { EngineFault } from '../../js/match/errors.ts';
import { resolvePlayers } from '../../js/match/player.ts';
import { UciDriver } from '../../js/match/uci-driver.ts';
import { XboardDriver } from '../../js/match/xboard-driver.ts';

const UCI = [
  'option name Hash type spin default 16 min 1 max 64',
  'option name Style Of Play type combo default Solid var Solid var Very Wild\r',
  'option  name Ponder type check default false',
  'option name Clear Hash type button',
  'option name EvalFile type string default <empty>',
  'option name UCI_Chess960 type check default false',
  'uciok',
];
const FEATURES = 'feature ping=1 setboard=1 usermove=1 memory=1 nps=1 ics=1 option="Resign Early -check 0" done=1';
const E4 = { uci: 'e2e4', san: 'e4' };
const E5 = { uci: 'e7e5', san: 'e5' };

/** A started driver, whose engine answers each command that begins with a key of `script`. */
async function driverFor(settings, script = {}, variant = 'chess') {
  const answers = { uci: UCI, isready: ['readyok'], protover: [FEATURES], go: ['bestmove e7e5', 'move e5'], ...script };
  const sent = [];
  const channel = await Channel.open(async (listener) => ({
    send(lines) {
      sent.push(...lines);
      for (const [word, argument] of lines.map((line) => line.split(' ')))
        for (const line of word === 'ping' ? [`pong ${argument}`] : (answers[word] ?? []))
          queueMicrotask(() => listener.line(line));
    },
    close: async () => {},
  }));
  const [player] = resolvePlayers([{ name: 'x', command: ['x'], ...settings }, {}], {});
  const driver = new (player.protocol === 'uci' ? UciDriver : XboardDriver)(channel, {
    player,
    variant,
    timeout: 60_000,
  });
  await driver.start();
  const think = (moves, turn = {}) =>
    driver.think({ moves, whiteToMove: moves.length % 2 === 0, deadline: hangAfter(60_000, 'move'), ...turn });
  return { driver, think, drain: () => sent.splice(0) };
}

describe('UCI', () => {
  test('options are sent as the engine spells them', async () => {
    const options = { hash: 32, 'style of play': 'very wild', Ponder: 0, 'Clear Hash': '' };
    const { drain } = await driverFor({ options }, {}, 'chess960');
    expect(drain()).toEqual([
      'uci',
      'setoption name UCI_Chess960 value true',
      'setoption name Hash value 32',
      'setoption name Style Of Play value Very Wild',
      'setoption name Ponder value false',
      'setoption name Clear Hash',
      'isready',
    ]);
  });

  test.each([
    [{ Hsh: 1 }, 'x has no option "Hsh". It has: Hash, Style Of Play'],
    [{ Hash: 65 }, 'x takes a whole number from 1 to 64 for Hash, not "65"'],
    [{ Ponder: 'yes' }, 'x takes true or false for Ponder'],
    [{ 'Style Of Play': 'Wild' }, 'x takes Solid or Very Wild'],
    [{ EvalFile: 'a\nquit' }, 'must be one line of text'],
  ])('%j is refused', (options, message) => expect(driverFor({ options })).rejects.toThrow(message));

  test('an option or variant that the engine cannot honour stops the match', async () => {
    const script = { setoption: ['info string error: no such file'] };
    await expect(driverFor({ network: 'a' }, script)).rejects.toThrow('x refused its options: no such file');
    await expect(driverFor({}, {}, 'crazyhouse')).rejects.toThrow('x does not play crazyhouse');
  });

  test("each clock goes to its colour, and the score is the main line's last", async () => {
    const go = [
      'info depth 4 score cp 1',
      'info depth 5 seldepth 9 multipv 1 score mate -3 nodes 7 pv e7e5',
      'info depth 6 multipv 10 score cp 2',
      'info string score cp 3',
      'info depth 7 currmove e7e5',
      'bestmove e7e5 ponder g1f3',
    ];
    const { driver, think, drain } = await driverFor({ tc: '1', nodes: 50 }, { go });
    await driver.newGame();
    drain();
    const clocks = { own: { remaining: 900.7, increment: 10 }, opponent: { remaining: 5000, increment: 50 } };
    expect(await think([E4], clocks)).toEqual({ move: 'e7e5', score: { mate: -3 }, depth: 5 });
    expect(drain()).toEqual(['position startpos moves e2e4', 'go wtime 5000 btime 900 winc 50 binc 10 nodes 50']);
  });
});

describe('XBoard', () => {
  const protocol = 'xboard';

  test('a game follows the protocol', async () => {
    const script = { go: ['9 156 1084 48000 Nf3', '10. -100003 4 72578 e5', 'move e5'], usermove: [] };
    const { driver, think, drain } = await driverFor(
      { protocol, tc: '90+0.05', options: { Hash: 8, 'resign early': true } },
      script,
    );
    expect(drain()).toEqual(
      expect.arrayContaining(['accepted ping', 'rejected ics', 'memory 8', 'option Resign Early=1']),
    );
    await driver.newGame();
    expect(drain()).toEqual(['new', 'force', 'easy', 'post', 'level 0 1:30 0.05', 'ping 1']);
    const clocks = { own: { remaining: 1234, increment: 50 }, opponent: { remaining: 5000, increment: 50 } };
    expect(await think([E4], clocks)).toEqual({ move: 'e5', score: { mate: -3 }, depth: 10 });
    expect(drain()).toEqual(['time 123', 'otim 500', 'usermove e2e4', 'go']);
    script.usermove.push('Illegal move (in check): g1f3');
    await expect(think([E4, E5, { uci: 'g1f3', san: 'Nf3' }])).rejects.toMatchObject({ code: 'false-claim' });
    expect(drain()).toEqual(['usermove g1f3']);
  });

  test.each([
    [{ movetime: 2000 }, ['st 2']],
    [{ depth: 3 }, ['sd 3', 'st 30']],
    [{ nodes: 5000 }, ['st 1', 'nps 5000']],
  ])('the limit %j is %j', async (limit, commands) => {
    const { driver, drain } = await driverFor({ protocol, ...limit });
    drain();
    await driver.newGame();
    expect(drain().slice(4, -1)).toEqual(commands);
  });

  test('Chess960 castling is O-O, and an engine may ask for SAN throughout', async () => {
    const castling = { uci: 'b1a1', san: 'O-O-O+' };
    const plain = await driverFor({ protocol }, {}, 'chess960');
    await plain.think([E4, castling]);
    expect(plain.drain().slice(-3)).toEqual(['usermove e2e4', 'usermove O-O-O', 'go']);
    const san = await driverFor({ protocol }, { protover: ['feature san=1 done=1'] });
    await san.think([E4]);
    expect(san.drain().slice(-2)).toEqual(['e4', 'go']);
  });

  test('an engine that never says done is used after two seconds, and restarted if it has no ping', async () => {
    expect((await driverFor({ protocol }, { protover: ['feature setboard=1'] })).driver.reusable).toBe(false);
  });

  test('what the engine cannot do stops the match', async () => {
    const protover = ['feature variants="normal,suicide" ping=1 done=1'];
    await expect(driverFor({ protocol }, { protover }, 'crazyhouse')).rejects.toThrow('does not play crazyhouse');
    await expect((await driverFor({ protocol }, { protover })).driver.newGame('a FEN')).rejects.toThrow(
      'no "setboard"',
    );
    const { driver } = await driverFor({ protocol, depth: 1 }, { sd: ['Error (unknown command): sd'] });
    await expect(driver.newGame()).rejects.toThrow('does not know the command "sd"');
    await expect(driverFor({ protocol, nodes: 1 }, { protover })).rejects.toThrow('cannot be limited by nodes');
    await expect(driverFor({ protocol, options: { Hash: '1G' } })).rejects.toThrow('a whole number for Hash, not "1G"');
  });
});

test.each(['uci', 'xboard'])('no output makes the %s driver throw anything but a fault', (protocol) => {
  const words =
    'info score cp mate depth multipv string bestmove move 1-0 Illegal : feature option name type = " 7 -1 1e999'.split(
      ' ',
    );
  const line = fc
    .array(fc.oneof(fc.constantFrom(...words), fc.string()), { maxLength: 9 })
    .map((parts) => parts.join(' '));
  return fc.assert(
    fc.property(fc.array(line), async (noise) => {
      const script = {
        uci: [...noise, 'uciok'],
        protover: [...noise, FEATURES],
        go: [...noise, 'bestmove a', 'move a'],
      };
      const { think } = await driverFor({ protocol }, script);
      const reply = await think([]).catch((error) => error);
      if (reply instanceof Error) expect(reply).toBeInstanceOf(EngineFault);
      else expect(Object.values(reply.score ?? {}).every(Number.isFinite)).toBe(true);
    }),
    { seed: 1, numRuns: 300 },
  );
});
