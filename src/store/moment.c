#include "store/moment.h"

#include <time.h>

struct moment moment_at(int64_t time)
{
    const time_t seconds = (time_t)time;
    struct tm local;
    tzset();
    return (struct moment){time, localtime_r(&seconds, &local) != NULL ? (int)local.tm_gmtoff : 0};
}

/* Since the start of day 0, kept within the calendar. */
static int64_t local_seconds(struct moment moment)
{
    const int64_t first = (int64_t)DATE_FIRST * SECONDS_PER_DAY;
    const int64_t last = (int64_t)DATE_LAST * SECONDS_PER_DAY;
    const int64_t shift = (int64_t)DATE_UNIX_EPOCH * SECONDS_PER_DAY + moment.utc_offset;
    if (moment.time < first - shift) {
        return first;
    }
    return moment.time > last - shift ? last : moment.time + shift;
}

int moment_date(struct moment moment)
{
    return (int)(local_seconds(moment) / SECONDS_PER_DAY);
}

int moment_second_of_day(struct moment moment)
{
    return (int)(local_seconds(moment) % SECONDS_PER_DAY);
}
