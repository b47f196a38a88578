"""Discord out: embeds, buttons, forms and charts, made from what a service has projected."""
