"""The fitter, grader, gate and report card that every model shares."""
