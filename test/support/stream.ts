import { once } from 'node:events';
import { get } from 'node:http';
import { onTestFinished } from 'vitest';

/** Opens the event stream of a visitor's page, and collects what it sends. */
export async function listen(visitor, region = '#stage') {
  const url = `${visitor.server.url}${visitor.find(region).getAttribute('data-stream')}&revision=${visitor.revision}&tab=${visitor.tab}`;
  const request = get(url, { headers: { Cookie: visitor.cookie, 'Accept-Language': visitor.language } });
  const [response] = await once(request, 'response');
  const stream = { response, events: [], html: '', ended: false };
  let unread = '';
  response.setEncoding('utf8').on('data', (chunk) => {
    const blocks = (unread + chunk).split('\n\n');
    unread = blocks.pop();
    for (const block of blocks) {
      const [, event, data] = /^event: (.*)\ndata: (.*)$/.exec(block);
      stream.events.push({ event, ...JSON.parse(data) });
      stream.html += stream.events.at(-1).html ?? '';
    }
  });
  response.on('error', () => undefined).on('close', () => Object.assign(stream, { ended: true }));
  onTestFinished(() => void request.destroy());
  return stream;
}
