"""Searches that walk a grid."""
