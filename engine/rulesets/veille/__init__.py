"""Waking hours from CON."""
