// A classic script, since a sandbox without CORS or a page opened from a disk refuses modules.
// It runs after the element's script has had its turn.
const message = document.getElementById("blocked");
if (message && !customElements.get("kawanami-river")) {
  message.hidden = false;
  for (const link of message.querySelectorAll("a")) link.search = location.search;
}
