import { randomUUID } from 'node:crypto';
import { parse } from 'node-html-parser';
import request from 'supertest';
import { expect } from 'vitest';
import { checkPage } from './page-checks.js';

/** For `describe.each(MODES)('$mode', ({ htmx }) => …)`. */
export const MODES = [
  { mode: 'plain forms', htmx: false },
  { mode: 'htmx', htmx: true },
];

const tidy = (text) => text.replace(/\s+/g, ' ').trim();
const parsePage = (html) => parse(html, { blockTextElements: { script: false, style: false, textarea: true } });

function fieldsOf(form) {
  return form.querySelectorAll('input[name],select[name],textarea[name]').flatMap((field) => {
    const { name, type, value = '' } = field.attributes;
    if (field.hasAttribute('disabled') || type === 'file') return [];
    if ((type === 'radio' || type === 'checkbox') && !field.hasAttribute('checked')) return [];
    if (field.tagName === 'TEXTAREA') return [[name, field.text]];
    if (field.tagName !== 'SELECT') return [[name, value]];
    const option = field.querySelector('option[selected]') ?? field.querySelector('option');
    return option ? [[name, option.getAttribute('value')]] : [];
  });
}

/** One browser over HTTP: it keeps cookies and a page, and with `htmx` applies replies as out-of-band swaps. */
export class Visitor {
  cookies = new Map();
  /** The last reply, after redirects. */
  reply;
  /** The ids that the last htmx reply swapped. */
  swapped = [];
  document;
  path;
  revision;
  tab;
  lastSent;

  constructor(server, { htmx = false, language = 'en' } = {}) {
    Object.assign(this, { server, htmx, language });
  }

  get status() {
    return this.reply.status;
  }

  /** The last part of the address, which is a match's id on its page. */
  get id() {
    return this.path.split('?')[0].split('/').at(-1);
  }

  get alert() {
    return this.texts('[role=alert]').join(' ');
  }

  get cookie() {
    return [...this.cookies].map((pair) => pair.join('=')).join('; ');
  }

  has(selector) {
    return this.document.querySelector(selector) !== null;
  }

  find(selector) {
    const element = this.document.querySelector(selector);
    if (!element) throw new Error(`${this.path} has no ${selector}: ${this.texts('main')}`);
    return element;
  }

  all(selector) {
    return this.document.querySelectorAll(selector);
  }

  text(selector = 'main') {
    return tidy(this.find(selector).text);
  }

  texts(selector) {
    return this.all(selector).map((element) => tidy(element.text));
  }

  /** One request, with no redirects followed and the page left alone. `files` makes it multipart. */
  async request(path, { fields = undefined, files = undefined, headers = {} } = {}) {
    const call = request(this.server.url)[fields ? 'post' : 'get'](path).agent(this.server.agent);
    // Only a visitor with htmx takes gzip, which tries both kinds of reply and spares half the packing.
    if (!this.htmx) call.set('Accept-Encoding', 'identity');
    call.set({ 'Accept-Language': this.language, Cookie: this.cookie, ...headers });
    if (files) {
      for (const [name, value] of fields) call.field(name, value);
      for (const [name, chosen] of Object.entries(files)) {
        for (const file of [chosen].flat()) call.attach(name, Buffer.from(file.bytes), file.name);
      }
    } else if (fields) {
      call.type('form').send(new URLSearchParams(fields).toString());
    }
    const reply = await call;
    for (const cookie of reply.headers['set-cookie'] ?? []) this.cookies.set(...cookie.split(';')[0].split('='));
    return reply;
  }

  open(path) {
    return this.send({ path });
  }

  reload() {
    return this.open(this.path);
  }

  /** What pressing a link or a button (a selector or an element) would send. A value may be a list, or `{name, bytes}` for a file. */
  prepare(target, values = {}) {
    const control = typeof target === 'string' ? this.find(target) : target;
    if (control.tagName === 'A') {
      return { path: control.getAttribute('href'), swaps: this.htmx && control.hasAttribute('hx-get') };
    }
    const form = control.closest('form');
    const { name, value = '' } = control.attributes;
    const own = [...fieldsOf(form), ...(name ? [[name, value]] : [])].filter(([field]) => !(field in values));
    const files = Object.entries(values).filter(([, given]) => [given].flat()[0]?.bytes);
    const typed = Object.entries(values).filter(([, given]) => ![given].flat()[0]?.bytes);
    const fields = [...own, ...typed.flatMap(([field, given]) => [given].flat().map((one) => [field, String(one)]))];
    const path = form.getAttribute('action');
    if (form.getAttribute('method') !== 'post') return { path: `${path}?${new URLSearchParams(fields)}` };
    const swaps = this.htmx && form.hasAttribute('hx-post');
    return { path, fields, swaps, files: form.hasAttribute('enctype') ? Object.fromEntries(files) : undefined };
  }

  press(target, values = {}) {
    return this.send(this.prepare(target, values));
  }

  /** Presses the link or button whose text is, or else ends with, `label`. */
  pressText(label, values = {}) {
    const controls = this.all('a,button');
    const control =
      controls.find((one) => tidy(one.text) === label) ?? controls.find((one) => tidy(one.text).endsWith(label));
    if (!control) throw new Error(`${this.path} has no "${label}": ${this.texts('main')}`);
    return this.press(control, values);
  }

  /** Sends the last form again, as a double click or a retry would. */
  resend() {
    return this.send(this.lastSent);
  }

  async send(sent) {
    const { path, fields, files, swaps } = sent;
    if (fields) this.lastSent = sent;
    const revision = this.document?.querySelector('#stage [role=alert]') ? 'unknown' : this.revision;
    const headers = swaps ? { 'HX-Request': 'true', 'Recreo-Revision': revision, 'Recreo-Tab': this.tab } : {};
    this.reply = await this.request(path.replace(/^https?:\/\/[^/]+/, ''), { fields, files, headers });
    const next = this.reply.headers.location ?? this.reply.headers['hx-redirect'];
    if (next) return this.open(next);
    if (swaps) this.#swap(sent);
    else if (this.reply.type === 'text/html') this.#load(path);
    return this;
  }

  /** Swaps must leave the stage reading exactly as a fresh page does. */
  async expectInStep() {
    const fresh = parsePage((await this.request(this.path)).text);
    expect(this.text('#stage')).toBe(tidy(fresh.querySelector('#stage').text));
  }

  #load(path) {
    this.path = path;
    this.tab = randomUUID();
    this.document = parsePage(this.reply.text);
    this.revision = this.find('body').getAttribute('data-revision');
    checkPage(path, this.reply.text, this.document);
  }

  #swap({ path, fields }) {
    this.find('#notice').set_content('');
    const fragments = parsePage(this.reply.text).querySelectorAll('[hx-swap-oob]');
    this.swapped = fragments.map((fragment) => fragment.id);
    for (const fragment of fragments) {
      const target = this.document.getElementById(fragment.id);
      if (!target) throw new Error(`The reply swaps #${fragment.id}, which the page lacks`);
      target.replaceWith(fragment.removeAttribute('hx-swap-oob').toString());
    }
    this.document = parsePage(this.document.toString());
    const revision = this.reply.headers['recreo-revision'];
    this.revision = revision ?? this.revision;
    if (revision && !fields) this.path = path;
    this.path = this.reply.headers['recreo-path'] ?? this.path;
  }
}
