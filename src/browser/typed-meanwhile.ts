import { onHtmx } from './events.js';

type Field = HTMLInputElement | HTMLSelectElement;

interface Edit {
  field: Field;
  sent: string;
  value: string;
}

const FIELDS = 'select,input:not([type])';

function editsSince(body: URLSearchParams, form: HTMLFormElement): Edit[] {
  return [...form.querySelectorAll<Field>(FIELDS)]
    .map((field) => ({ field, sent: body.get(field.name) ?? field.value, value: field.value }))
    .filter(({ sent, value }) => sent !== value);
}

function restore({ field, sent, value }: Edit): void {
  if (field instanceof HTMLSelectElement) {
    if ([...field.options].some((option) => option.value === value)) field.value = value;
  } else {
    // A field that came back empty has had its text used, so only what was typed after that text is still wanted.
    field.value = field.value === '' && value.startsWith(sent) ? value.slice(sent.length) : value;
  }
}

/** Resets a form once it is accepted, since morphing keeps typed text, but keeps what was typed while it was on its way. */
export function keepTypedMeanwhile(): void {
  let edits: Edit[] = [];
  onHtmx('before:swap', ({ sourceElement: form, request }) => {
    if (form instanceof HTMLFormElement) {
      edits = request.body instanceof URLSearchParams ? editsSince(request.body, form) : [];
    }
  });
  onHtmx('after:swap', ({ sourceElement: form, response }) => {
    if (!(form instanceof HTMLFormElement && form.isConnected)) return;
    if (response?.status === 200) form.reset();
    edits.forEach(restore);
  });
}
