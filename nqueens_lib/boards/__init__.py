"""Boards as people write them (chapter 13).

`reading.read_boards` takes a text through `characters`, `tables` and `titles`, which leave only
data, and `rows` and `boundaries`, which group it. `forms` tells what each group is, and `grids`,
`columns` and `squares` each read one kind.
"""
