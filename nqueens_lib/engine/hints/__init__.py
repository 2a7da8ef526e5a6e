"""Find the likely cause of a failure, in any exercise."""
