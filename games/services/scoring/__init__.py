"""The parts of saving a score. `services.entries` puts them together."""
