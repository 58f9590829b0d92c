/* The least that a broadcast can cost: a POST to /N writes N bytes to every open stream. */
import { createServer } from 'node:http';

const streams = [];

const server = createServer((request, response) => {
  if (request.method === 'GET') {
    streams.push(response.writeHead(200, { 'Content-Type': 'text/event-stream' }));
    response.write('event: ping\ndata: {}\n\n');
    return;
  }
  const event = 'event: swap\ndata: '.padEnd(Number(request.url.slice(1)) - 2, 'x');
  for (const stream of streams) stream.write(`${event}\n\n`);
  response.end('ok');
});
server.listen(0, '127.0.0.1', () => process.send(server.address().port));
