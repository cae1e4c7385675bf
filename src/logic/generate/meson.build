logic_sources += files(
  'caging.c',
  'draft.c',
  'generate.c',
  'givens.c',
  'offer.c',
  'rare.c',
  'refill.c',
  'sweep.c',
  'target.c',
)
logic_sources += embed.process(rare_bank)
