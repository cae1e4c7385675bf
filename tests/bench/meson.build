
# Not a benchmark of its own, since it needs a file of rated puzzles.
executable('rating-agreement', 'rating_agreement.c', dependencies: [logic, format, libm])
