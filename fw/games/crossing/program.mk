BEST_MOMENT_crossing = 4 340
