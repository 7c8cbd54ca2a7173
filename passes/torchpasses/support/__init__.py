"""What passes share: matching, rewriting, aliasing, symbols and plugins."""
