#include <net/if.h>

#include "race/net/invitation.h"
#include "support/test.h"

static const struct {
    const char *text;
    const char *host; /* NULL if it is refused */
    int port;
} endpoints[] = {
    {"den.local", "den.local", 7},
    {"10.0.0.7:65535", "10.0.0.7", 65535},
    {"[::1]:80", "::1", 80},
    {"[::1]", "::1", 7},
    {"fe80::1:80%eth0", "fe80::1:80%eth0", 7},
    {.text = ""},
    {.text = ":80"},
    {.text = "den:"},
    {.text = "den:0"},
    {.text = "den:65536"},
    {.text = "den:http"},
    {.text = "[::1"},
    {.text = "[::1]80"},
    {.text = "[]:80"},
};

TEST_EACH(addresses_are_read_as_people_type_them, COUNT_OF(endpoints))
{
    struct endpoint endpoint;
    struct error error;
    const bool valid = endpoint_parse(endpoints[_i].text, 7, &endpoint, &error);
    ck_assert_int_eq(valid, endpoints[_i].host != NULL);
    if (valid) {
        ck_assert_str_eq(endpoint.host, endpoints[_i].host);
        ck_assert_int_eq(endpoint.port, endpoints[_i].port);
    } else {
        assert_contains(error.text, "is not HOST or HOST:PORT");
    }
}

static union address address_of(const char *digits)
{
    struct endpoint endpoint;
    struct addresses found;
    ck_assert(endpoint_parse(digits, RACE_DEFAULT_PORT, &endpoint, NULL) &&
              endpoint_resolve(&endpoint, &found, NULL));
    return found.items[0];
}

static struct race_invitation invite(const char *listening, int interface_count, const char *code)
{
    enum { WORKING = IFF_UP | IFF_RUNNING };
    union address addresses[] = {address_of("127.0.0.1"), address_of("192.0.2.9"),
                                 address_of("fe80::1"), address_of("2001:db8::7"),
                                 address_of("192.0.2.7")};
    const unsigned flags[] = {WORKING | IFF_LOOPBACK, IFF_UP, WORKING, WORKING, WORKING};
    struct ifaddrs list[COUNT_OF(addresses) + 1] = {0};
    for (int i = 0; i < interface_count; i++) {
        list[i] = (struct ifaddrs){
            .ifa_next = &list[i + 1], .ifa_flags = flags[i], .ifa_addr = &addresses[i].any};
    }
    struct race_invitation invitation;
    const union address address = address_of(listening);
    invitation_init(&invitation, &address, list, code);
    return invitation;
}

TEST(the_invitation_names_the_addresses_that_others_can_reach)
{
    struct race_invitation invitation = invite("::", 5, "K7XH4R");
    ck_assert_int_eq(invitation.command_count, 2);
    ck_assert_str_eq(invitation.commands[0], "sudoku join 192.0.2.7 --code K7XH4R");
    ck_assert_str_eq(invitation.commands[1], "sudoku join 2001:db8::7 --code K7XH4R");
    invitation = invite("0.0.0.0:80", 4, "K7XH4R");
    ck_assert_int_eq(invitation.command_count, 1);
    ck_assert_str_eq(invitation.commands[0], "sudoku join 127.0.0.1:80 --code K7XH4R");
}

TEST(the_invitation_is_safe_to_type_into_a_shell)
{
    const struct race_invitation invitation = invite("[::1]:80", 5, "it's $5");
    ck_assert_int_eq(invitation.command_count, 1);
    ck_assert_str_eq(invitation.commands[0], "sudoku join '[::1]:80' --code 'it'\\''s $5'");
}
