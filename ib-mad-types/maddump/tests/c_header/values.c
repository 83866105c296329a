/* Checks the constants of `values_and_labels_arrive_unchanged`, and prints a label. */

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "header.h"

#if MY_IBL_OPTIONS_BOTH != 0x8000000001 || MY_IBL_OFFSET_MINUS_ONE != -1
#error "the preprocessor must be able to read constants"
#endif

int main(void)
{
    const uint8_t top[] = MY_IBL_WIDE_TOP;
    assert(sizeof top == 9 && top[0] == 0x80 && top[8] == 0);
    assert(MY_IBL_OFFSET_LEAST == INT64_MIN && MY_IBL_OFFSET_MOST == INT64_MAX);
    assert(MY_IBL_LIMIT_LEAST == INT32_MIN && sizeof MY_IBL_LIMIT_LEAST == sizeof(int));
    assert((MY_IBL_OPTIONS_BOTH & ~MY_IBL_OPTIONS_LOW) == MY_IBL_OPTIONS_HIGH);
    assert(MY_IBL_CHOICE_NOT_AT_ALL == 0 && MY_IBL_CHOICE_BY_ALL_MEANS == 1);
    assert(strcmp(My_IBL_offset_label(-1), "MINUS_ONE") == 0);
    assert(strcmp(My_IBL_labelled_label(MY_IBL_LABELLED_PLAIN), "PLAIN") == 0);
    assert(My_IBL_labelled_label(3) == NULL && My_IBL_labelled_label(0x101) == NULL);
    fputs(My_IBL_labelled_label(MY_IBL_LABELLED_ALIAS), stdout);
    return 0;
}
