import { spawn } from 'node:child_process';

function opener(): [program: string, ...args: string[]] {
  const { BROWSER, ComSpec = 'cmd.exe' } = process.env;
  if (BROWSER) return [BROWSER];
  // `start` takes its first quoted word for the window's title.
  if (process.platform === 'win32') return [ComSpec, '/d', '/c', 'start', ''];
  return [process.platform === 'darwin' ? '/usr/bin/open' : 'xdg-open'];
}

/** Shows one of Recreo's own addresses in the user's browser. A failure is ignored, since the address is printed too. */
export function openBrowser(url: string): void {
  const [program, ...args] = opener();
  try {
    // Detached, so that Ctrl-C does not close the browser with Recreo.
    spawn(program, [...args, url], { stdio: 'ignore', detached: true, windowsHide: true })
      .on('error', () => undefined)
      .unref();
  } catch {
    // A school's policy that forbids the program makes `spawn` throw.
  }
}
