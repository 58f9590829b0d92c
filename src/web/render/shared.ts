import { type Language, perLanguage } from '../../lib/i18n/language.js';
import { Recent } from '../../lib/recent.js';
import { type Renderable, RenderContext } from './context.js';
import { keyOf } from './key-of.js';

/** Enough for the different screens of one large class. */
const RENDERINGS_KEPT = 100;

/**
 * Wraps a presenter of something that most of a class sees alike, so that it is rendered once for all who bring equal
 * data. The data must be plain JSON, and the presenter must read nothing else.
 */
export function shared<Data>(present: (data: Data, reader: Language) => Renderable): (data: Data) => Renderable {
  const renderings = new Recent<{ markup: string; own: RenderContext }>(RENDERINGS_KEPT);
  return (data) => (context) => {
    // A form that has come back holds what this reader typed.
    if (context.typed) return present(data, context.language)(context);
    const key = `${context.language} ${context.hasTextBrowser} ${keyOf(data)}`;
    let rendering = renderings.get(key);
    if (!rendering) {
      const own = new RenderContext(context);
      rendering = renderings.keep(key, { markup: present(data, context.language)(own), own });
    }
    context.regions.addAllOf(rendering.own.regions);
    for (const style of rendering.own.styles) context.styles.add(style);
    return rendering.markup;
  };
}

/** For plain markup that never changes, with no regions, forms or styles. It is rendered once a language. */
export function renderedOnce(renderable: Renderable): Renderable {
  const markupIn = perLanguage((language) => renderable(new RenderContext({ language })));
  return ({ language }) => markupIn(language);
}
