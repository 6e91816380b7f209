/** Strings become text nodes, so nothing from the input is ever read as markup.
 * @param {string | null | undefined} namespace @returns {Maker} */
function maker(namespace) {
  return (tag, attributes, ...children) => {
    const element = document.createElementNS(namespace ?? null, tag);
    for (const [name, value] of Object.entries(attributes)) {
      element.setAttribute(name, String(value));
    }
    element.append(...children.map((child) => (typeof child === "number" ? String(child) : child)));
    return element;
  };
}

const svg = maker(document.querySelector("svg")?.namespaceURI);
const html = maker(root.namespaceURI);

/** @param {Words} words */
const inLanguage = (words) => (root.lang === "ko" ? words.ko : words.en);

/** @param {string} tone */
const toned = (tone) => `--tone: var(--${tone})`;
