"""Every sentence that a user reads: one folder of Fluent files for each language."""
