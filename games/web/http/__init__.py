"""What every screen shares: guards, middleware, errors, forms and cached fragments."""
