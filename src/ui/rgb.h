/* Terminal colours as 0xRRGGBB. */
#ifndef UI_RGB_H
#define UI_RGB_H

#include <stdbool.h>
#include <stddef.h>

/* The colours before it differ from terminal to terminal. */
enum { RGB_CUBE_START = 16 };

/* For a colour from RGB_CUBE_START to 255. */
int rgb_of_colour(int colour);

/* Reads #rrggbb or #rgb. */
bool rgb_parse(const char *word, size_t length, int *rgb);

int rgb_nearest_of_256(int rgb);
int rgb_nearest_of_8(int rgb);

#endif
