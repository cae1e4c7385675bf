/* Plays the game with no terminal: bytes go in as a terminal would send them, and the canvas comes
 * back as text. The clock moves only when told to. */
#ifndef SUPPORT_SITTING_H
#define SUPPORT_SITTING_H

#include "app/app.h"
#include "app/input/decoder.h"
#include "support/puzzles.h"
#include "support/test.h"

struct sitting {
    struct app *app;
    struct decoder decoder;
    int width, height; /* 80×24 to start with */
    struct look look;
    struct text screen;
};

/* With no game open. */
struct sitting *sitting_new(void);

/* With that puzzle, in the one-line form, on the board. */
struct sitting *sitting_play(const char *line);

/* As plain `sudoku` starts. */
struct sitting *sitting_resume(void);

void sitting_free(struct sitting *sitting);

/* Types the bytes, waits for any work that they start, draws, and returns the screen. It is good
 * until the next call. */
const char *sitting_type(struct sitting *sitting, const char *bytes);

/* The same, without waiting for the worker. */
const char *sitting_type_ahead(struct sitting *sitting, const char *bytes);

const char *sitting_screen(struct sitting *sitting);
const char *sitting_pass_time(struct sitting *sitting, int64_t milliseconds);
const char *sitting_paste(struct sitting *sitting, const char *text);

/* Clicks the first place on the screen that shows the text, or has that target. */
const char *sitting_click_text(struct sitting *sitting, const char *text);
const char *sitting_click(struct sitting *sitting, enum target_kind kind, int index);

/* Opens the menu and chooses the row with that text. */
const char *sitting_choose(struct sitting *sitting, const char *text);

/* What the panel beside the board says, with its rows joined by single spaces. */
const char *sitting_panel(struct sitting *sitting);

/* Types the solution's value into every empty cell but the last `spared`. */
const char *sitting_solve(struct sitting *sitting, int spared);

struct saved_game *sitting_game(const struct sitting *sitting);

/* The board as CELLS; good until the next call. */
const char *sitting_cells(const struct sitting *sitting);

#endif
