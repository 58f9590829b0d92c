import { Catalogue } from '../../../lib/i18n/catalogue.js';
import type { Picture } from '../../../quiz/content/content.js';
import type { BankLanguage } from '../../../quiz/details.js';
import type { Renderable } from '../../../web/render/context.js';
import { models, ViewFolder } from '../../../web/render/view-folder.js';
import type { Pager } from '../../../web/render/views.js';
import type { Paper } from './paper.js';

export const messages = new Catalogue('worksheet');

export interface LabelledText {
  label: string;
  text: Renderable;
}

interface Models {
  sheet: {
    name: string;
    isKey: boolean;
    /** The same on a worksheet and on the key that fits it. */
    code: string;
    bankPath: string;
    otherPath: string;
    language: BankLanguage;
    /** Words with no clue, which cannot be asked on paper. */
    leftOut: number;
    items: { number: number; body: Renderable }[];
    pager: Pager;
  };
  question: Pick<Paper, 'task' | 'line'> & {
    /** The language of the task, which is the teacher's. */
    reader: string;
    text: Renderable;
    picture: Picture | null;
    boxed: Renderable[];
    lettered: LabelledText[];
  };
  gap: { number: number; unit: string | null; options: Renderable[] };
  answer: { key: LabelledText[]; explanation: Renderable | null };
}

export const views = new ViewFolder('school/banks/worksheet', messages, models<Models>());
