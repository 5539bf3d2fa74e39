// JavaScript, so that the build can import it as well as the page.

/** @param {string} text */
export const escapeHtml = (text) =>
  text.replace(/[&<>"]/g, (mark) => (mark === "&" ? "&amp;" : `&#${mark.charCodeAt(0)};`));
