import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram } from './browser.ts';

export const firefoxPath = process.env.FIREFOX_PATH || findProgram(['firefox-esr', 'firefox']);

/** The test's own server stands as the proxy, so that Firefox's background requests never leave this machine. */
const preferencesFor = ({ hostname, port }) => ({
  'network.proxy.type': 1,
  'network.proxy.http': hostname,
  'network.proxy.http_port': Number(port),
  'network.proxy.ssl': hostname,
  'network.proxy.ssl_port': Number(port),
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
  'network.dns.forceResolve': hostname,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
});

/** Playwright drives only its own build of Firefox, so this just opens a page. Returns a function that closes it. */
export function openInFirefox(address) {
  const profile = mkdtempSync(join(tmpdir(), 'tandem-firefox-'));
  const preferences = Object.entries(preferencesFor(new URL(address)));
  const lines = preferences.map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  writeFileSync(join(profile, 'user.js'), lines.join('\n'));
  const options = { stdio: 'ignore', env: { ...process.env, HOME: profile } };
  const firefox = spawn(firefoxPath, ['--headless', '--no-remote', '--profile', profile, address], options);
  const exited = once(firefox, 'exit');
  return async () => {
    firefox.kill();
    await exited;
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  };
}
