"""The exercises, in a module for each chapter. The catalog finds them by itself."""
