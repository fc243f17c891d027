"""Games that belong together: a night, an occasion, the tables of one draw."""
