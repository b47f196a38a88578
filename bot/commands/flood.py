"""A limit on one user's pace, far above any real play."""

BURST = 400
PER_SECOND = 2
_MOST_REMEMBERED = 10_000


class FloodGate:
    def __init__(self) -> None:
        self._clear_at: dict[int, float] = {}
        """When each user's past commands will all have been forgotten."""

    def admits(self, user_id: int, now: float) -> bool:
        clear_at = max(self._clear_at.get(user_id, now), now) + 1 / PER_SECOND
        if clear_at - now > BURST / PER_SECOND:
            return False
        if len(self._clear_at) >= _MOST_REMEMBERED:
            self._clear_at = {user: at for user, at in self._clear_at.items() if at > now}
        self._clear_at[user_id] = clear_at
        return True
