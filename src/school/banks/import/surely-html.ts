/** A lone `<b>` is more likely a question about HTML than the start of bold text. */
export const SURELY_HTML: RegExp =
  /<\/(?:p|b|i|u|s|em|strong|span|font|div|sub|sup|li|[ou]l|a|pre|code|tt|table|h\d|math|audio|video|iframe)>|\S\s*<br ?\/?>\s*\S|<br ?\/?>\n|<img\s[^<>]*src=|&(?:[a-zA-Z]{2,8}|#\d+);|«math/i;
