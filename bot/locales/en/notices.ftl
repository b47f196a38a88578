notice-board-and-reminder = The board no longer follows the game, and a reminder could not be sent. Check my permissions in their channel, then type `{ -mj-tableau }` and `{ -mj-rappeler }`.
