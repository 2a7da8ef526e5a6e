"""What the engine is told about each puzzle. An exercise names one of these folders."""
