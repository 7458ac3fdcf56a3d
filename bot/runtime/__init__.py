"""What every layer may use: settings, the clock and the worker thread."""
