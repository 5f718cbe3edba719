/** What to say beside a player's name, if anything. */
export function standing({ computer, away }) {
  const levels = {
    easy: gettext("Easy computer"),
    medium: gettext("Medium computer"),
    hard: gettext("Hard computer"),
  };
  return levels[computer] ?? (away ? gettext("Away") : "");
}
