notice-board-and-reminder = Le tableau de bord ne suit plus la partie, et un rappel n’a pas pu partir. Vérifie mes permissions dans leur salon, puis tape `{ -mj-tableau }` et `{ -mj-rappeler }`.
