// What all three games say alike.

export function noReply() {
  return gettext("The server did not answer. Check the Wi-Fi, and try again.");
}
