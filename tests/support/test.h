/* Check tests that register themselves. A file is a test case, so CK_RUN_CASE=test_rules runs one
 * file. Each test is a process of its own. */
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include <check.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

void test_register(const TTest *test, int runs);

/* Runs the body once for each _i from 0 to runs - 1. */
#define TEST_EACH(name, runs)                                                                      \
    static const TTest *(name);                                                                    \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        test_register(name, runs);                                                                 \
    }                                                                                              \
    START_TEST(name)

#define TEST(name) TEST_EACH(name, 1)

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part) != NULL, "\"%s\" is not in:\n%s", part, text)

#define assert_lacks(text, part)                                                                   \
    ck_assert_msg(strstr(text, part) == NULL, "\"%s\" is in:\n%s", part, text)

/* An empty folder that is the test's HOME and working folder, and is removed after the run. */
const char *test_home(void);

#endif
