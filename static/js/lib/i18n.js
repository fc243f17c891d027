// Sentences in the page's language. An English page loads no catalogue.

const filled = (text, values) => text.replace(/{(\w+)}/g, (place, name) => values[name] ?? place);

/** Give the whole sentence, with `{name}` for each of `values`. */
export const gettext = (text, values = {}) => filled(window.django?.gettext(text) ?? text, values);

/** `{count}` is filled in too. */
export function ngettext(one, many, count, values = {}) {
  return filled(window.django?.ngettext(one, many, count) ?? (count === 1 ? one : many), { count, ...values });
}
