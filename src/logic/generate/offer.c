/* What is refused at once. */
#include "core/i18n.h"
#include "logic/generate/target.h"

enum { JIGSAW_SIZE_MAX = 16, KILLER_SIZE_MAX = 12 };

bool generate_is_offered(const struct rules *rules, struct error *error)
{
    const int largest = rules->killer                      ? KILLER_SIZE_MAX
                        : rules->regions == REGIONS_JIGSAW ? JIGSAW_SIZE_MAX
                                                           : BOARD_SIZE_MAX;
    if (rules->size > largest) {
        return FAIL(error, _("%s is offered at sizes 4 to %d, not %d"), rules_variant(rules).text,
                    largest, rules->size);
    }
    return true;
}

static bool technique_is_possible(const struct generate_request *request, struct error *error)
{
    const enum technique technique = request->technique;
    if (technique == TECHNIQUE_TRIAL) {
        return FAIL(error, _("no generated puzzle needs a trial"));
    }
    if (!technique_applies(technique, &request->rules)) {
        return FAIL(error, _("%s does not apply to %s puzzles"), technique_name(technique),
                    rules_variant(&request->rules).text);
    }
    const struct target target = target_of(request);
    if (target.lowest > target.highest) {
        return FAIL(error, _("%s belongs to level %s, not %s"), technique_name(technique),
                    _(level_name(level_of_rating(technique_lowest_rating(technique)))),
                    _(level_name(request->level)));
    }
    return true;
}

bool generate_is_possible(const struct generate_request *request, struct error *error)
{
    if (!generate_is_offered(&request->rules, error) ||
        (request->technique != TECHNIQUE_NONE && !technique_is_possible(request, error))) {
        return false;
    }
    if (request->minimal && level_of_rating(target_of(request).highest) == LEVEL_EASY) {
        return FAIL(error, _("an easy puzzle keeps spare givens, so it cannot be minimal"));
    }
    return true;
}
