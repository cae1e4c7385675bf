/* The one table of what a player can ask for. Keys, the menu, the help and the key bar all come
 * from it. */
#ifndef APP_COMMANDS_H
#define APP_COMMANDS_H

#include <stdbool.h>

struct app;

/* In the order of the help and of the menu. */
enum command_id {
    COMMAND_LEFT,
    COMMAND_DOWN,
    COMMAND_UP,
    COMMAND_RIGHT,
    COMMAND_NEXT_EMPTY,
    COMMAND_PREVIOUS_EMPTY,
    COMMAND_ERASE,
    COMMAND_NOTES,
    COMMAND_FILL_NOTES,
    COMMAND_UNDO,
    COMMAND_REDO,
    COMMAND_CHECK,
    COMMAND_CHECK_MODE,
    COMMAND_CHECK_CELL,
    COMMAND_HINT,
    COMMAND_TIP,
    COMMAND_NEXT_PAGE,
    COMMAND_NEXT_STEP,
    COMMAND_PREVIOUS_STEP,
    COMMAND_REVEAL,
    COMMAND_REWIND,
    COMMAND_NEW_GAME,
    COMMAND_DAILY,
    COMMAND_SAVED_GAMES,
    COMMAND_EDITOR,
    COMMAND_HOST,
    COMMAND_JOIN,
    COMMAND_RESTART,
    COMMAND_SOLVE,
    COMMAND_SHARE,
    COMMAND_REPLAY,
    COMMAND_LARGER,
    COMMAND_SMALLER,
    COMMAND_ZOOM,
    COMMAND_PAUSE,
    COMMAND_MENU,
    COMMAND_PRACTICE,
    COMMAND_RECORDS,
    COMMAND_SETTINGS,
    COMMAND_HELP,
    COMMAND_QUIT,
    COMMAND_SELECT,
    COMMAND_SELECT_LEFT,
    COMMAND_SELECT_DOWN,
    COMMAND_SELECT_UP,
    COMMAND_SELECT_RIGHT,
    COMMAND_COLOUR,
    COMMAND_LIGHT,
    COMMAND_CLOCK,
    COMMAND_COUNT,
    COMMAND_NONE = COMMAND_COUNT,
};

enum command_group { GROUP_BOARD, GROUP_HELP, GROUP_GAME, GROUP_TOOLS, GROUP_COUNT };

enum command_trait {
    WITHOUT_GAME = 1, /* works before there is a board */
    KEEPS_HINT = 2,   /* an open hint stays open */
    IN_MENU = 4,
    AFTER_GAP = 8, /* starts a new part of the menu */
    OFF_IN_RACE = 16,
    LEAVES_RACE = 32,   /* may open another game, so in a race it asks first */
    WHEN_FINISHED = 64, /* in the menu only once the game is over */
};

enum { DEFAULT_KEYS_MAX = 5 };

struct game_command {
    const char *name; /* in config.ini */
    int keys[DEFAULT_KEYS_MAX];
    const char *summary; /* NULL shares the line before it in the help */
    enum command_group group;
    unsigned traits;
    void (*run)(struct app *app);
};

const struct game_command *command_get(enum command_id id);

/* COMMAND_NONE if there is none. */
enum command_id command_from_name(const char *name);

/* Runs it if it can run now. */
void command_run(struct app *app, enum command_id id);

#endif
