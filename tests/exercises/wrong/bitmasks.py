from nqueens_lib.exercises.book.bitmasks import (
    COUNT_WITH_BITS,
    FREE_MASK,
    LOWEST_BIT,
    MASK_TO_COLUMNS,
)

WRONG = {
    "lowest-bit": LOWEST_BIT.answer.replace("x & -x", "x & 1"),
    "mask-to-columns": MASK_TO_COLUMNS.answer.replace("bit_length() - 1", "bit_length()"),
    "free-mask": FREE_MASK.answer.replace("(diag | bit) << 1", "diag | bit << 1"),
    "count-with-bits": COUNT_WITH_BITS.answer.replace(">> 1", "<< 1"),
}
