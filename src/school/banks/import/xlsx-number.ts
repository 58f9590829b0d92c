/** A spreadsheet keeps 15 digits; the rest is binary noise. */
export function plainNumber(value: number): string {
  return String(Number(value.toPrecision(15)));
}

function fraction(value: number): string | null {
  const size = Math.abs(value);
  for (let below = 2; below < 1000 && size % 1 > 0; below++) {
    const above = (size % 1) * below;
    if (Math.abs(above - Math.round(above)) > 1e-9) continue;
    return `${value < 0 ? '-' : ''}${size >= 1 ? `${Math.floor(size)} ` : ''}${Math.round(above)}/${below}`;
  }
  return null;
}

/** A number as the teacher saw it, where the format is part of the answer: 50%, 007, 1/2, 2.50, 3 €. */
export function shown(value: number, format: string): string | null {
  const code = format.split(';')[0] ?? '';
  if (/^0{2,}$/.test(code) && Number.isInteger(value) && value >= 0) return String(value).padStart(code.length, '0');
  if (code.includes('?/')) return fraction(value);
  const decimals = /0\.(0{1,20})/.exec(code)?.[1]?.length ?? 0;
  if (/0 ?%/.test(code.replace(/\\ /, ' '))) return `${plainNumber(Number((value * 100).toFixed(decimals)))}%`;
  const currency = /[€£$]/.exec(code.replaceAll('[$', '['));
  if (!currency) return /^[#,]*0\.0+$/.test(code) ? value.toFixed(decimals) : null;
  const amount = value.toFixed(decimals);
  return currency.index < code.search(/[#0]/) ? `${currency[0]}${amount}` : `${amount} ${currency[0]}`;
}

/** Spreadsheets count days from the end of 1899. */
const DAYS_TO_1970 = 25_569;

export function dateOfSerial(days: number): Date {
  return new Date((days - DAYS_TO_1970) * 86_400_000);
}

export function plainDate(date: Date): string {
  const moment = new Date(Math.round(date.getTime() / 1000) * 1000).toJSON() ?? '';
  const [day, time] = [moment.slice(0, 10), moment.slice(11, 19).replace(/:00$/, '')];
  // A time alone is stored on the calendar's day zero.
  return day < '1900' ? time : time === '00:00' ? day : `${day} ${time}`;
}
