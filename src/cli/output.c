#include "cli/output.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/path.h"
#include "core/values.h"

enum { LINKS_MAX = 40 };

static const int ending_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};

/* A signal handler can be told in no other way. */
static _Atomic(const char *) unfinished_file;

static void remove_unfinished_file(int signal_number)
{
    const char *path = atomic_load(&unfinished_file);
    if (path != NULL) {
        unlink(path);
    }
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

/* Signals are held back so that none falls between making the file and noting its name. */
static int create_guarded(char *pattern)
{
    sigset_t held;
    sigset_t before;
    sigemptyset(&held);
    for (int i = 0; i < COUNT_OF(ending_signals); i++) {
        sigaddset(&held, ending_signals[i]);
    }
    sigprocmask(SIG_BLOCK, &held, &before);
    for (int i = 0; i < COUNT_OF(ending_signals); i++) {
        struct sigaction action;
        if (sigaction(ending_signals[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            action = (struct sigaction){.sa_handler = remove_unfinished_file, .sa_mask = held};
            sigaction(ending_signals[i], &action, NULL);
        }
    }
    const int descriptor = mkstemp(pattern);
    atomic_store(&unfinished_file, descriptor >= 0 ? pattern : NULL);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return descriptor;
}

/* The descriptor that a path such as /dev/fd/1 stands for, or -1. */
static int named_descriptor(const char *path)
{
    static const char *const folders[] = {"/dev/fd/", "/proc/self/fd/"};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        const size_t length = strlen(folders[i]);
        if (strncmp(path, folders[i], length) == 0) {
            char *end = NULL;
            const long number = strtol(path + length, &end, 10);
            return end != path + length && *end == '\0' && number == (int)number ? (int)number : -1;
        }
    }
    return -1;
}

static mode_t new_file_mode(void)
{
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

static int open_temporary(struct output *output, const struct stat *old)
{
    text_add(&output->temporary, output->target.bytes);
    path_replace_name(&output->temporary, ".sudoku-XXXXXX");
    const int descriptor = create_guarded(output->temporary.bytes);
    if (descriptor >= 0) {
        /* A file that cannot be given to its old group does not get that group's rights. */
        const bool regrouped = old != NULL && fchown(descriptor, old->st_uid, old->st_gid) != 0 &&
                               fchown(descriptor, (uid_t)-1, old->st_gid) != 0;
        const mode_t mode = old != NULL ? old->st_mode & 0777 : new_file_mode();
        fchmod(descriptor, regrouped ? mode & ~(mode_t)S_IRWXG : mode);
    }
    return descriptor;
}

static int open_path(struct output *output, const char *path)
{
    text_add(&output->target, path);
    for (int links = 0; links < LINKS_MAX; links++) {
        const int named = named_descriptor(output->target.bytes);
        if (named >= 0) {
            return dup(named);
        }
        if (!path_follow_link(&output->target)) {
            break;
        }
    }
    struct stat old;
    if (stat(path, &old) != 0) {
        return errno == ENOENT && *path != '\0' ? open_temporary(output, NULL) : -1;
    }
    if (!S_ISREG(old.st_mode)) {
        return open(path, O_WRONLY | O_NOCTTY);
    }
    return access(path, W_OK) == 0 ? open_temporary(output, &old) : -1;
}

/* With stderr closed, a new descriptor would take its number, and get the error messages. */
static int move_past_standard(int descriptor)
{
    if (descriptor < 0 || descriptor > STDERR_FILENO) {
        return descriptor;
    }
    const int moved = move_past_standard(dup(descriptor));
    close(descriptor);
    return moved;
}

static enum status release(struct output *output)
{
    atomic_store(&unfinished_file, NULL);
    text_free(&output->target);
    text_free(&output->temporary);
    if (output->failure == 0) {
        return STATUS_DONE;
    }
    if (output->failure == EPIPE) {
        signal(SIGPIPE, SIG_DFL);
        raise(SIGPIPE);
        return STATUS_FAILED;
    }
    struct error error;
    error_set(&error, "%.300s: cannot write: %s", output->name, strerror(output->failure));
    return status_report(&error);
}

bool output_open(struct output *output, const char *path)
{
    /* Both become errors from write, which leave time to tidy up. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    const bool standard = path == NULL || strcmp(path, "-") == 0;
    *output = (struct output){.name = standard ? "standard output" : path};
    output->descriptor =
        move_past_standard(standard ? dup(STDOUT_FILENO) : open_path(output, path));
    if (output->descriptor < 0) {
        output->failure = errno;
        release(output);
    }
    return output->descriptor >= 0;
}

bool output_write(struct output *output, const struct text *text)
{
    for (size_t done = 0; done < text->length && output->failure == 0;) {
        const ssize_t written = write(output->descriptor, text->bytes + done, text->length - done);
        if (written >= 0) {
            done += (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = output->descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            output->failure = errno;
        }
    }
    return output->failure == 0;
}

enum status output_close(struct output *output, bool whole)
{
    if (close(output->descriptor) != 0 && output->failure == 0) {
        output->failure = errno;
    }
    if (output->temporary.length > 0) {
        if (whole && output->failure == 0 &&
            rename(output->temporary.bytes, output->target.bytes) != 0) {
            output->failure = errno;
        }
        if (!whole || output->failure != 0) {
            unlink(output->temporary.bytes);
        }
    }
    return release(output);
}

enum status output_whole(const char *path, struct text *text)
{
    struct output output;
    enum status status = STATUS_FAILED;
    if (output_open(&output, path)) {
        status = output_close(&output, output_write(&output, text));
    }
    text_free(text);
    return status;
}
