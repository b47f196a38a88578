"""A campaign's export."""
