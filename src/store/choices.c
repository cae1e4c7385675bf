/* Choices made in the menu, by name. */
#include "store/transaction.h"

struct choice {
    const char *name;
    const char *value;
    struct text *read;
    bool found;
};

static void read_choice(struct database *database, void *context)
{
    struct choice *choice = context;
    sqlite3_stmt *row =
        QUERY(database, "SELECT value FROM choices WHERE name = ?", sql_text(choice->name));
    choice->found = row != NULL;
    if (choice->found) {
        text_add(choice->read, database_text(row, 0));
    }
}

bool store_read_choice(struct store *store, const char *name, struct text *value)
{
    struct choice choice = {.name = name, .read = value};
    return transaction_read(store, read_choice, &choice, NULL) && choice.found;
}

static void write_choice(struct database *database, void *context)
{
    const struct choice *choice = context;
    QUERY(database,
          choice->value != NULL ? "INSERT OR REPLACE INTO choices VALUES(?, ?)"
                                : "DELETE FROM choices WHERE name = ?",
          sql_text(choice->name), sql_text(choice->value));
}

bool store_write_choice(struct store *store, const char *name, const char *value,
                        struct error *error)
{
    return transaction_write(store, write_choice, &(struct choice){.name = name, .value = value},
                             error);
}
