BEST_MOMENT_invaders = 5 380
