/* Express and express-session with nothing behind them: no rules, templates or files. It holds streams open and answers moves. */
import express from 'express';
import session from 'express-session';

const reply = 'x'.repeat(Number(process.argv[2]));

const app = express();
app.use(express.urlencoded());
app.use(session({ secret: 'bare', resave: false, saveUninitialized: false }));

app.get('/', (request, response) => {
  request.session.isPupil = true;
  response.send('ok');
});

app.get('/room/:id', (_request, response) => {
  response.type('text/event-stream').write('event: ping\ndata: {}\n\n');
});

app.post('/room/:id/:action', (request, response) => {
  response.status(request.session.isPupil ? 200 : 403).send(reply);
});

const server = app.listen(0, '127.0.0.1', () => process.send(server.address().port));
