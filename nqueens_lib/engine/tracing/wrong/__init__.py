"""Find the first wrong step of a run that has failed, and say in one true sentence what it did."""
