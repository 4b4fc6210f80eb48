/** From the end of any game: waits for the report and reads every page of it. */
export const readReport = (player) =>
  player
    .until(() => /^(You made top|Try again)/.test(player.lcd[0]), 'wait 250')
    .do('wait 500, down, down, down, down, down, down');
