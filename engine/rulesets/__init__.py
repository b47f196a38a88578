"""The rulesets, each a package with its code and its `rules.toml`."""
