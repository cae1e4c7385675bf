step_test_support = files('sketch.c', 'step_checks.c')

suites += {
  'name': 'patterns',
  'sources': step_test_support + files(
    'test_examples.c',
    'test_grade.c',
    'test_phrases.c',
    'test_soundness.c',
    'test_technique.c',
  ),
  'needs': [logic],
  'env': {'TECHNIQUES_PAGE': meson.project_source_root() / 'docs/techniques.md'},
}
