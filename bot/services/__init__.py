"""Use cases. Each is one transaction and at most one journal entry; rights are checked here."""
