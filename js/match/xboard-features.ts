import { type Channel, hangAfter } from './channel.ts';
import type { Engagement } from './driver.ts';
import { type DeclaredOption, DeclaredOptions } from './engine-options.ts';

/** The features that the driver honours, or that only turn off something it never sends. */
const ACCEPTED = new Set(
  `ping setboard san usermove time reuse variants nps memory smp option done
   myname debug playother draw sigint sigterm analyze colors pause`.split(/\s+/),
);
/** The protocol's wait for the features of an engine that never says `done`. */
const FEATURE_WINDOW = 2000;
const OPTION_TYPES: Readonly<Record<string, string>> = { slider: 'spin', save: 'button', reset: 'button' };

function parseOption(text: string): DeclaredOption | undefined {
  const [, name, type, rest] =
    /^(.+?) -(button|save|reset|check|string|spin|combo|slider|file|path)\b(.*)/.exec(text) ?? [];
  if (!name) return undefined;
  const [, min, max] = rest.trim().split(/\s+/).map(Number);
  const choices = rest.split('///').map((choice) => choice.trim().replace(/^\*/, ''));
  return { name, type: OPTION_TYPES[type] ?? type, min, max, choices };
}

/** What an XBoard engine has said that it can do. */
export class Features {
  readonly options: DeclaredOptions;
  private readonly values = new Map([
    ['time', '1'],
    ['reuse', '1'],
  ]);

  private constructor(owner: Engagement['player']) {
    this.options = new DeclaredOptions(owner);
  }

  /** The handshake of protocol version 2. */
  static async negotiate(channel: Channel, { player, timeout }: Engagement): Promise<Features> {
    const features = new Features(player);
    let window: ReturnType<typeof setTimeout> | undefined;
    try {
      await channel.ask(['xboard', 'protover 2'], hangAfter(timeout, '"feature done=1"'), (line) => {
        if (!line.startsWith('feature ')) return undefined;
        // The window opens with the first feature, so that an engine which is slow to load does not miss it.
        window ??= setTimeout(() => features.values.has('done') || channel.line('feature done=1'), FEATURE_WINDOW);
        channel.send(...features.read(line));
        return features.has('done') || undefined;
      });
    } finally {
      clearTimeout(window);
    }
    return features;
  }

  has(name: string): boolean {
    return this.values.get(name) === '1';
  }

  /** An engine that lists no variants is taken to play them all. */
  get variants(): string[] | undefined {
    return this.values.get('variants')?.split(/\s*,\s*/);
  }

  /** Takes in a `feature` line, and returns the replies to it. */
  private read(line: string): string[] {
    return [...line.matchAll(/\s(\w+)=(?:"([^"]*)"|(\S*))/g)].map(([, name, quoted, bare]) => {
      const value = quoted ?? bare;
      const option = name === 'option' && parseOption(value);
      if (option) this.options.add(option);
      else this.values.set(name, value);
      return `${ACCEPTED.has(name) || value === '0' ? 'accepted' : 'rejected'} ${name}`;
    });
  }
}
