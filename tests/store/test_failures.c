/* Saving where it cannot be done. */
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/sample.h"
#include "store/transaction.h"

static void assert_save_fails(struct store *store, struct saved_game *saved, const char *cause)
{
    struct error error = {""};
    ck_assert(!store_save(store, saved, SAMPLE_NOW, &error));
    assert_contains(error.text, cause);
}

static void set_page_limit(struct database *database, void *sql)
{
    database_script(database, sql);
}

enum obstacle { FULL_DISK, SIZE_LIMIT, LOCK, OBSTACLES };

static void limit_file_size(bool limited)
{
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = limited ? 16384 : limit.rlim_max; /* Check writes to a file too */
    ck_assert_int_eq(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

static void obstruct(struct store *store, sqlite3 *other, enum obstacle obstacle, bool blocked)
{
    char full[] = "PRAGMA max_page_count = 1";
    char roomy[] = "PRAGMA max_page_count = 1000000";
    if (obstacle == FULL_DISK) {
        ck_assert(transaction_read(store, set_page_limit, blocked ? full : roomy, NULL));
    } else if (obstacle == SIZE_LIMIT) {
        limit_file_size(blocked);
    } else {
        ck_assert(sqlite3_exec(other, blocked ? "BEGIN IMMEDIATE" : "END", NULL, NULL, NULL) == 0);
    }
}

TEST_EACH(a_failed_save_says_why_keeps_the_old_one_and_is_made_up_for, OBSTACLES)
{
    static const char *const causes[] = {"No space", "too large", "locked"};
    sample_database(1);
    struct store *store = store_open(STORE_PLAY);
    struct saved_game saved;
    struct saved_game before;
    struct rng rng = rng_new(10, 0);
    sqlite3 *other;
    ck_assert(store_load(store, 1, &saved, NULL) == STORE_FOUND);
    ck_assert(store_load(store, 1, &before, NULL) == STORE_FOUND);
    ck_assert_int_eq(sqlite3_open(SAMPLE_DATABASE, &other), SQLITE_OK);
    obstruct(store, other, _i, true);
    for (int round = 0; round < 2; round++) {
        sample_play(&saved, 800, &rng);
        assert_save_fails(store, &saved, causes[_i]);
        sample_assert_stored(&before);
    }
    obstruct(store, other, _i, false);
    sample_save(store, &saved);
    ck_assert_int_eq(saved.id, 1);
    sample_assert_stored(&saved);
    sqlite3_close(other);
    saved_game_free(&saved);
    saved_game_free(&before);
    store_close(store);
}

TEST_EACH(a_disk_that_is_full_from_the_start_is_not_taken_for_damage, 2)
{
    sample_database(_i);
    struct store *store = store_open(STORE_PLAY);
    struct saved_game saved;
    struct error notice;
    sample_game(&saved, "classic", 9);
    limit_file_size(true);
    assert_save_fails(store, &saved, "too large");
    ck_assert_int_eq(saved.id, 0);
    ck_assert_int_eq(sample_game_count(store), _i);
    limit_file_size(false);
    sample_save(store, &saved);
    ck_assert_int_eq(sample_game_count(store), _i + 1);
    ck_assert(!store_take_notice(store, &notice));
    saved_game_free(&saved);
    store_close(store);
}

enum leftovers { CLOSED, KILLED, KILLED_AND_SHM_LOST, LEFTOVERS };

/* Game 1 gets a 21st move, from a process that ends in that way. */
static void leave_database(enum leftovers leftovers)
{
    sample_database(1);
    const pid_t child = fork();
    if (child == 0) {
        struct store *store = store_open(STORE_PLAY);
        struct saved_game saved = {0};
        struct rng rng = rng_new(11, 0);
        store_load(store, 1, &saved, NULL);
        sample_play(&saved, 1, &rng);
        store_save(store, &saved, SAMPLE_NOW, NULL);
        if (leftovers == CLOSED) {
            store_close(store);
        }
        _exit(0);
    }
    ck_assert_int_eq(waitpid(child, NULL, 0), child);
    if (leftovers == KILLED_AND_SHM_LOST) {
        ck_assert_int_eq(unlink(SAMPLE_DATABASE "-shm"), 0);
    }
}

static const char *const files[] = {SAMPLE_DATABASE, SAMPLE_DATABASE "-wal",
                                    SAMPLE_DATABASE "-shm"};

TEST_EACH(reading_only_sees_the_wal_and_changes_no_file, LEFTOVERS)
{
    const int file_count = _i == CLOSED ? 1 : COUNT_OF(files) - (_i == KILLED_AND_SHM_LOST);
    struct text contents[COUNT_OF(files)];
    leave_database(_i);
    for (int i = 0; i < file_count; i++) {
        contents[i] = sample_read_file(files[i]);
    }
    struct store *store = store_open(STORE_READ_ONLY);
    struct saved_game saved;
    ck_assert_int_eq(store_load_last(store, &saved, NULL), STORE_FOUND);
    ck_assert_uint_eq(saved.game.journal.count, 21);
    saved_game_free(&saved);
    store_close(store);
    for (int i = 0; i < file_count; i++) {
        sample_assert_file(files[i], &contents[i]);
        unlink(files[i]);
    }
    ck_assert_int_eq(rmdir(SAMPLE_FOLDER), 0);
}

/* Root ignores permissions, so it plays as nobody. */
static void make_home_read_only(bool read_only)
{
    static const char *const folders[] = {".", ".local", ".local/share", SAMPLE_FOLDER};
    const uid_t nobody = 65534;
    ck_assert(read_only || seteuid(getuid()) == 0);
    for (int i = 0; i < COUNT_OF(folders); i++) {
        chmod(folders[i], read_only ? 0555 : 0755);
    }
    for (int i = 0; i < COUNT_OF(files); i++) {
        chmod(files[i], read_only ? 0444 : 0644);
    }
    ck_assert(!read_only || getuid() != 0 || seteuid(nobody) == 0);
}

TEST_EACH(a_game_resumes_in_a_read_only_home_and_is_saved_once_it_can_be, LEFTOVERS)
{
    leave_database(_i);
    make_home_read_only(true);
    struct store *store = store_open(STORE_PLAY);
    struct saved_game saved;
    ck_assert_int_eq(store_load_unfinished(store, NULL, &saved, NULL), STORE_FOUND);
    ck_assert_uint_eq(saved.game.journal.count, 21);
    sample_assert_stored(&saved);
    sample_enter(&saved, 1, 1);
    assert_save_fails(store, &saved, "Permission denied");
    make_home_read_only(false);
    sample_save(store, &saved);
    sample_assert_stored(&saved);
    saved_game_free(&saved);
    store_close(store);
}

enum bad_home { NO_HOME, READ_ONLY_HOME, FILE_FOR_FOLDER, FOLDER_FOR_FILE, BAD_HOMES };

TEST_EACH(a_home_that_cannot_hold_a_database_says_why, BAD_HOMES)
{
    static const char *const causes[] = {"HOME", "Permission denied", "Not a directory",
                                         "Is a directory"};
    if (_i == NO_HOME) {
        unsetenv("HOME");
    } else if (_i == READ_ONLY_HOME) {
        make_home_read_only(true);
    } else {
        sample_write_file(_i == FILE_FOR_FOLDER ? ".local" : SAMPLE_DATABASE "/file", "", 0);
    }
    struct store *store = store_open(STORE_PLAY);
    struct saved_game saved;
    ck_assert_int_eq(store_load_last(store, &saved, NULL),
                     _i == FOLDER_FOR_FILE ? STORE_FAILED : STORE_NONE);
    sample_game(&saved, "classic", 4);
    assert_save_fails(store, &saved, causes[_i]);
    make_home_read_only(false);
    saved_game_free(&saved);
    store_close(store);
}
