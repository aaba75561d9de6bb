/**
 * Builds an element. Strings among the children become text, never HTML, and absent children are left out.
 * @param {string} tag
 * @param {object} properties
 * @param {...(Node | string | false | null | undefined)} children
 * @returns {HTMLElement}
 */
export function element(tag, properties, ...children) {
  const built = Object.assign(document.createElement(tag), properties);
  built.append(...children.filter(Boolean));
  return built;
}

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function find(selector) {
  return document.querySelector(selector);
}
